from whatlogs.model.rules.language import LanguageRule

SENTENCES: dict[str, str] = {
    LanguageRule.RUN_TO_COMPLETION: "同步代码不会被打断，执行完才轮到回调。",
    LanguageRule.EXECUTOR_IS_SYNCHRONOUS: "传给 new Promise 的函数会立即同步执行。",
    LanguageRule.ASYNC_STARTS_SYNCHRONOUSLY: "async 函数会立即同步执行，直到第一个 await。",
    LanguageRule.THEN_ON_PENDING: "promise 还是 pending 时，回调不会入队，要等状态确定。",
    LanguageRule.THEN_ON_SETTLED: "promise 的状态已经确定时，回调立即进入微任务队列，但不会同步执行。",
    LanguageRule.SETTLING_QUEUES_HANDLERS: "promise 的状态一确定，它的回调就按注册顺序进入微任务队列。",
    LanguageRule.FIRST_SETTLEMENT_WINS: "promise 的状态一经改变就不会再变，只有第一次 resolve 或 reject 有效。",
    LanguageRule.AWAIT_SUSPENDS: "遇到 await 先跳出 async 函数；等到结果后，它后面的代码作为微任务执行。",
    LanguageRule.AWAIT_THROWS: "await 的 promise 失败，相当于在这里 throw：跳过后面的代码，直到被 catch。",
    LanguageRule.AWAIT_IN_NODE10: "Node 10 的 await 会把 promise 再包一层，因此需要三个微任务而不是一个。",
    LanguageRule.ADOPTING_A_PROMISE: (
        "resolve 或 return 一个 promise 要多花两个微任务：一个调用它的 then，一个传递结果。"
    ),
    LanguageRule.ADOPTING_A_THENABLE: "resolve 一个 thenable 时，它的 then 会在单独的微任务中调用。",
    LanguageRule.SKIPPED_LINK: "没有对应的回调时，值或错误原样往下传（值穿透、异常穿透），这也要花一个微任务。",
    LanguageRule.FINALLY_WAITS: "finally 要等待回调的返回值，所以向后传递结果比 then 至少多两个微任务。",
    LanguageRule.COMBINATOR_LISTENS: "Promise.all 等方法通过 then 得知每一项的结果，每项一个微任务。",
    LanguageRule.ASYNC_ITERATION_AWAITS: "for await 会等待每次 next() 的结果；异步生成器会 await 它 yield 的值。",
    LanguageRule.ONE_MICROTASK_QUEUE: "所有微任务都排在同一个队列里，先入队的先执行。",
    LanguageRule.MICROTASKS_BEFORE_TASKS: "先清空微任务队列，再执行下一个宏任务。",
    LanguageRule.MICROTASKS_DRAIN_FULLY: "微任务里新加入的微任务也会接着执行，直到队列清空。",
    LanguageRule.TIMER_IS_A_TASK: "定时器的回调是宏任务，延时再短也要等到之后的一轮。",
    LanguageRule.TIMERS_BY_DEADLINE: "定时器通常按到期先后执行；延时相同则按设置的顺序。",
    LanguageRule.INTERVAL_REARMS: "setInterval 每次触发都会重新计时，直到被清除。",
    LanguageRule.BLOCKING_DELAYS_EVERYTHING: "同步代码阻塞线程时，即使定时器已经到期也只能等待。",
}
