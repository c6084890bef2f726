from whatlogs.model.rules.workers import WorkerRule

SENTENCES: dict[str, str] = {
    WorkerRule.WORKER_HAS_ITS_OWN_LOOP: "worker 是另一个线程，有自己的全局对象和事件循环，启动需要一点时间。",
    WorkerRule.MESSAGE_IS_A_TASK_OF_THE_RECEIVER: "发给另一个线程的消息会立即复制，再由那个线程在一个任务中处理。",
    WorkerRule.WORKER_PRINTS_THROUGH_MAIN_THREAD: "在 Node 中，worker 把输出发给主线程，由主线程的事件循环来打印。",
}
