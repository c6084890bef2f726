from whatlogs.rules.node import NodeRule

SENTENCES: dict[str, str] = {
    NodeRule.TICKS_BEFORE_MICROTASKS: "CommonJS 脚本或宏任务结束后，nextTick 回调先于微任务执行。",
    NodeRule.TICKS_WAIT_FOR_MICROTASKS: "微任务里加入的 nextTick 回调要等微任务队列清空。",
    NodeRule.MODULE_IS_A_MICROTASK: "ES 模块本身在微任务中执行，所以它的微任务先于 nextTick 回调。",
    NodeRule.ZERO_DELAY_IS_ONE: "Node 把不足 1 ms 的延时当作 1 ms。",
    NodeRule.TIMER_LIST_PER_DELAY: "Node 为每种延时维护一个列表，执行完其中到期的定时器才轮到下一个列表。",
    NodeRule.IMMEDIATE_IN_CHECK_PHASE: "setImmediate 的回调在 check 阶段执行，紧接在 poll 阶段之后。",
    NodeRule.NESTED_IMMEDIATE_WAITS: "check 阶段里设置的 setImmediate 要等到下一轮的 check 阶段。",
    NodeRule.NODE10_DRAINS_PER_BATCH: "Node 10 要执行完一整批定时器或 setImmediate 回调，才处理 nextTick 和微任务。",
    NodeRule.UNCAUGHT_ERROR_EXITS: "未捕获的错误会终止进程，排队中的任务不再执行。",
    NodeRule.UNHANDLED_REJECTION_EXITS: "nextTick 和微任务都执行完后，仍未处理的 rejection 会终止进程。",
    NodeRule.NODE10_REJECTION_WARNS: "Node 10 对未处理的 rejection 只发出警告，然后继续运行。",
}
