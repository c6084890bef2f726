from whatlogs.model.rules.workers import WorkerRule

SENTENCES: dict[str, str] = {
    WorkerRule.WORKER_HAS_ITS_OWN_LOOP: (
        "A worker is another thread, with its own globals and event loop, and it takes a while to start."
    ),
    WorkerRule.MESSAGE_IS_A_TASK_OF_THE_RECEIVER: (
        "A message to another thread is copied at once, and handled in a task of that thread."
    ),
    WorkerRule.WORKER_PRINTS_THROUGH_MAIN_THREAD: (
        "In Node, a worker sends its output to the main thread, which prints it when its loop gets there."
    ),
}
