SENTENCES = {
    "rivals": "竞态：这里{winner}抢在了{loser}之前。这取决于{cause}。",
    "unnamed": "竞态，取决于{cause}。",
    "random": "另一个示例：Math.random() 取了别的值。",
    "and": "，以及",
    "variation.millisecond-boundary": "时钟是否恰好在那一刻跨入下一毫秒",
    "variation.first-output": "第一次输出的耗时（它要先初始化 stdout）",
    "variation.pool-job": "线程池任务的耗时",
    "variation.timer-lateness": "定时器是否晚触发一两毫秒",
    "variation.frame": "屏幕的下一帧何时到来",
    "variation.idle": "浏览器何时空闲",
    "variation.network": "网络请求的耗时",
    "variation.parser": "HTML 解析器是否在两步之间暂停",
}
