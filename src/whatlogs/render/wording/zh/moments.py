SENTENCES = {
    "ended": "{job}结束",
    "returned": "{function} 出栈",
    "why.script": "脚本先从头到尾执行完，之后才轮到它安排的回调。",
    "why.drained": "调用栈已空，这个任务排在队列最前面。",
    "why.task": "微任务已经清空，事件循环取出下一个就绪的宏任务。",
    "why.running": "正在执行的代码继续往下走，不会被打断。",
    "why.between-jobs": "在两个任务之间，事件循环把已就绪的回调放入队列。",
    "why.drains-next": "接下来轮到已入队的微任务或 nextTick 回调。",
    "why.loop-goes-on": "没有排队的微任务，事件循环可以继续。",
    "why.nothing-left": "没有排队的任务，也没有等待中的任务。",
}
