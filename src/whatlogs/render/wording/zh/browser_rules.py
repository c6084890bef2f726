from whatlogs.model.rules.browser import BrowserRule

SENTENCES: dict[str, str] = {
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE: "延时为 0 的定时器在调用时就进入宏任务队列，等之后的一轮再执行。",
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS: "到期的定时器只在两个宏任务之间入队，排在队尾。",
    BrowserRule.NESTING_CLAMP: "定时器嵌套到第 7 层起，不足 4 ms 的延时按 4 ms 计。",
    BrowserRule.ERROR_ENDS_ONE_CALLBACK: "未捕获的错误只终止当前脚本或回调，事件循环照常继续。",
    BrowserRule.REJECTION_REPORTED_LATER: "rejected 的 promise 到之后的宏任务里还没被 catch，才会报错。",
    BrowserRule.TIMER_LEEWAY: "延时不少于 32 ms 的定时器可以多等 8 ms，其间到期的短定时器会排到它前面。",
    BrowserRule.TASK_CUTS_IN: "连续三个到期定时器先于等待中的任务执行后，就轮到这个任务。",
    BrowserRule.MESSAGES_IN_CALL_ORDER: "消息在调用时就进入宏任务队列，优先级与延时为 0 的定时器相同。",
    BrowserRule.PORT_QUEUES_ONE_MESSAGE: "端口起初只有一条消息入队，其余的要等这条处理完。",
    BrowserRule.PORT_WAITS_FOR_START: "调用 start() 或设置 onmessage 之前，端口会一直暂存消息。",
    BrowserRule.BROADCAST_TAKES_A_MOMENT: "广播消息要经过另一个进程，因此与短定时器的先后不确定。",
    BrowserRule.TASK_PRIORITY: "user-blocking 任务先于普通任务执行，background 任务排在最后。",
    BrowserRule.YIELD_RESUMES_FIRST: "scheduler.yield() 沿用所在任务的优先级，并先于同级的其他任务恢复执行。",
    BrowserRule.FRAME_TIMING: "渲染帧跟着屏幕刷新走，通常约 17 ms 一次，因此可能早于也可能晚于短定时器。",
    BrowserRule.FRAME_IS_ONE_TASK: "一帧是一个宏任务：各回调之间会执行微任务，但不会插入其他宏任务。",
    BrowserRule.NEXT_FRAME: "本帧的动画帧回调开始执行后，新注册的回调要等到下一帧。",
    BrowserRule.FRAME_PROMOTED: "超过 100 ms 没有渲染时，到期的帧会排到等待中的任务前面。",
    BrowserRule.FRAME_AFTER_INPUT: "用户点击之后，其他任务要等它触发的那一帧渲染完。",
    BrowserRule.PAINT_BETWEEN_TASKS: "页面改动要等所在的宏任务及其微任务结束，到渲染帧里才会显示。",
    BrowserRule.IDLE_WAITS: "空闲回调只在没有任务可执行时才运行。",
    BrowserRule.IDLE_TIMEOUT: "超过 timeout 之后，即使页面并不空闲，空闲回调也会入队。",
    BrowserRule.RESPONSE_IS_A_TASK: "响应在之后的宏任务里到达，具体时机取决于网络。",
    BrowserRule.BODY_IS_ANOTHER_TASK: "读取响应体还需要一个宏任务。",
    BrowserRule.MICROTASKS_BETWEEN_LISTENERS: "事件由浏览器触发，调用栈是空的，所以每个监听器结束后都会执行微任务。",
    BrowserRule.SCRIPTED_DISPATCH: "用 click() 或 dispatchEvent() 触发时脚本仍在调用栈上，微任务要等同步代码执行完。",
    BrowserRule.DUE_TIMERS_RUN_TOGETHER: "已到期的定时器在同一轮里依次执行，排在它们之间的任务要等这一轮结束。",
    BrowserRule.TIMERS_TURN_ENDS: (
        "一轮定时器执行满 4 ms，或有 scheduler 任务在等待时，这一轮就结束，其余定时器重新排队。"
    ),
    BrowserRule.CLAMP_FROM_FIFTH_TIMER: "定时器嵌套到第 5 层起，不足 4 ms 的延时按 4 ms 计。",
    BrowserRule.INTERVAL_REARMS_AFTERWARDS: ("setInterval 在回调结束后才重新排定，并从这次回调开始的时刻计时。"),
    BrowserRule.PORT_TAKES_TURNS: "端口一次只让一条消息入队，这条送达之后，下一条才入队。",
    BrowserRule.MESSAGES_WAIT_FOR_LOAD: (
        "页面加载期间，发给 window 的消息要等到没有其他任务可执行，或等到 load 之后。"
    ),
    BrowserRule.FRAME_GOES_FIRST: "到期的帧会排到等待中的任务前面。",
}
