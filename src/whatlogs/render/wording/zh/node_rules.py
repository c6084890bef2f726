from whatlogs.model.rules.node import NodeRule

SENTENCES: dict[str, str] = {
    NodeRule.TICKS_BEFORE_MICROTASKS: "普通脚本或宏任务结束后，nextTick 回调先于微任务执行，之后事件循环才继续。",
    NodeRule.TICKS_WAIT_FOR_MICROTASKS: "微任务里加入的 nextTick 回调要等微任务队列清空。",
    NodeRule.MODULE_IS_A_MICROTASK: "ES 模块本身在微任务中执行，所以它的微任务先于 nextTick 回调。",
    NodeRule.ZERO_DELAY_IS_ONE: "Node 把不足 1 ms 或超过 2³¹ − 1 ms 的延时都当作 1 ms。",
    NodeRule.TIMER_LIST_PER_DELAY: "Node 为每种延时维护一个列表，执行完其中到期的定时器才轮到下一个列表。",
    NodeRule.IMMEDIATE_IN_CHECK_PHASE: "setImmediate 的回调在 check 阶段执行，紧接在 poll 阶段之后。",
    NodeRule.NESTED_IMMEDIATE_WAITS: "check 阶段里设置的 setImmediate 要等到下一轮的 check 阶段。",
    NodeRule.NODE10_DRAINS_PER_BATCH: "Node 10 要执行完一整批定时器或 setImmediate 回调，才处理 nextTick 和微任务。",
    NodeRule.UNCAUGHT_ERROR_EXITS: "未捕获的错误会终止进程，排队中的任务不再执行。",
    NodeRule.UNHANDLED_REJECTION_EXITS: (
        "nextTick 和微任务都执行完后，如果 rejected 的 promise 还没被 catch，进程就会退出。"
    ),
    NodeRule.NODE10_REJECTION_WARNS: "Node 10 对未处理的 rejection 只发出警告，然后继续运行。",
    NodeRule.IO_IN_POLL_PHASE: "这个文件或加密操作交给线程池，完成后由 poll 阶段执行回调。",
    NodeRule.FILE_TAKES_SEVERAL_TURNS: "读写文件要分成几步交给线程池，每一步都要等一轮事件循环。",
    NodeRule.POOL_THREADS_ARE_FEW: "线程池默认只有 4 个线程，多出来的任务要等有线程空闲。",
    NodeRule.MESSAGES_IN_POLL_PHASE: "端口在 poll 阶段派发已在等待的消息；总数不满 1000 条时，期间新到的也一并派发。",
    NodeRule.CLOSE_AFTER_CHECK_PHASE: "句柄的 close 事件在 close 阶段触发，排在本轮的 setImmediate 之后。",
    NodeRule.EMIT_IS_SYNCHRONOUS: "emit 按顺序同步调用监听器，不经过任何队列。",
    NodeRule.LISTENER_ERROR_IN_A_TICK: "EventTarget 的监听器抛错不会中断派发，错误稍后在 nextTick 回调里重新抛出。",
    NodeRule.UNCAUGHT_ERROR_IS_HANDLED: "uncaughtException 监听器会立即收到错误，进程继续运行。",
    NodeRule.HANDLED_ERROR_SKIPS_QUEUES: (
        "定时器、setImmediate 或 nextTick 回调抛出的错误被监听器处理后，"
        "剩下的 nextTick 回调和微任务可能要等下一个回调执行完。"
    ),
    NodeRule.REJECTION_EVENTS_COME_LAST: "nextTick 回调和微任务全部执行完，Node 才触发 rejection 相关的事件。",
    NodeRule.BEFORE_EXIT_WHEN_IDLE: (
        "事件循环每次无事可做都会触发 beforeExit；新的定时器、setImmediate 或 I/O 会让循环继续。"
    ),
    NodeRule.EXIT_EVENT_IS_LAST: "exit 监听器最后执行，其中安排的定时器、setImmediate 和 nextTick 都不会再执行。",
    NodeRule.PROCESS_EXIT_DROPS_WORK: "process.exit 只执行 exit 监听器，其余待执行的任务全部丢弃。",
    NodeRule.UNSETTLED_AWAIT_EXITS: "一直等不到结果的顶层 await 不会让进程保持运行，进程默认以退出码 13 结束。",
    NodeRule.RESPONSE_IN_POLL_PHASE: "响应在之后的某个 poll 阶段到达，快慢没有保证。",
}
