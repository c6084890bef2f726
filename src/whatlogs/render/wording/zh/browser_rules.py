from whatlogs.rules.browser import BrowserRule

SENTENCES: dict[str, str] = {
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE: "延时为 0 的定时器在调用时就进入宏任务队列，留待之后执行。",
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS: "到期的定时器只在两个宏任务之间入队，排在队尾。",
    BrowserRule.NESTING_CLAMP: "定时器嵌套到第 7 层起，不足 4 ms 的延时按 4 ms 计。",
    BrowserRule.ERROR_ENDS_ONE_CALLBACK: "未捕获的错误只终止当前脚本或回调，事件循环照常继续。",
    BrowserRule.REJECTION_REPORTED_LATER: "rejection 要到之后的宏任务里才报告，前提是那时仍无人处理。",
}
