from whatlogs.model.rules.node import NodeRule

SENTENCES: dict[str, str] = {
    NodeRule.TICKS_BEFORE_MICROTASKS: (
        "After an ordinary script or a task, nextTick callbacks run before microtasks, and then the loop goes on."
    ),
    NodeRule.TICKS_WAIT_FOR_MICROTASKS: "A tick queued by a microtask waits until the microtask queue is empty.",
    NodeRule.MODULE_IS_A_MICROTASK: "An ES module runs inside a microtask, so its microtasks precede its ticks.",
    NodeRule.ZERO_DELAY_IS_ONE: "Node turns a delay below 1 ms, or above 2³¹ − 1 ms, into 1 ms.",
    NodeRule.TIMER_LIST_PER_DELAY: "Node keeps a list per delay, and runs all its due timers before the next list's.",
    NodeRule.IMMEDIATE_IN_CHECK_PHASE: "Immediates run in the check phase, right after the loop polls for I/O.",
    NodeRule.NESTED_IMMEDIATE_WAITS: "An immediate set during the check phase waits for the next check phase.",
    NodeRule.NODE10_DRAINS_PER_BATCH: (
        "Node 10 runs ticks and microtasks only after a whole batch of timers or immediates."
    ),
    NodeRule.UNCAUGHT_ERROR_EXITS: "An uncaught error ends the process; what is queued never runs.",
    NodeRule.UNHANDLED_REJECTION_EXITS: (
        "A rejection still unhandled when ticks and microtasks run out ends the process."
    ),
    NodeRule.NODE10_REJECTION_WARNS: "Node 10 only warns about an unhandled rejection, and goes on.",
    NodeRule.IO_IN_POLL_PHASE: (
        "This file or crypto call uses the thread pool; a poll phase calls back once it is done."
    ),
    NodeRule.FILE_TAKES_SEVERAL_TURNS: (
        "Reading or writing a file takes several pool jobs, and each needs its own turn of the loop."
    ),
    NodeRule.POOL_THREADS_ARE_FEW: "The pool has four threads by default; further jobs wait until one is free.",
    NodeRule.MESSAGES_IN_POLL_PHASE: (
        "A port delivers its waiting messages in the poll phase, and new ones too, up to 1,000 in all."
    ),
    NodeRule.CLOSE_AFTER_CHECK_PHASE: "A handle's close event fires in the close phase, after this turn's immediates.",
    NodeRule.EMIT_IS_SYNCHRONOUS: "emit calls the listeners at once, in order; nothing is queued.",
    NodeRule.LISTENER_ERROR_IN_A_TICK: (
        "An EventTarget goes on after a listener throws, and throws the error again from a tick."
    ),
    NodeRule.UNCAUGHT_ERROR_IS_HANDLED: (
        "An uncaughtException listener gets the error at once, and the process lives on."
    ),
    NodeRule.HANDLED_ERROR_SKIPS_QUEUES: (
        "A handled error from a timer, an immediate or a tick can leave ticks and microtasks until after the next"
        " callback."
    ),
    NodeRule.REJECTION_EVENTS_COME_LAST: "Node reports on rejections only when no tick or microtask is left.",
    NodeRule.BEFORE_EXIT_WHEN_IDLE: (
        "beforeExit fires whenever the loop runs out of work; a new timer, immediate or I/O restarts it."
    ),
    NodeRule.EXIT_EVENT_IS_LAST: "exit listeners run last: their timers, immediates and ticks never run.",
    NodeRule.PROCESS_EXIT_DROPS_WORK: "process.exit runs the exit listeners and nothing else that is pending.",
    NodeRule.UNSETTLED_AWAIT_EXITS: (
        "A pending top-level await does not keep the process alive; by default it exits with code 13."
    ),
    NodeRule.RESPONSE_IN_POLL_PHASE: "A response arrives in some later poll phase; nothing says how soon.",
}
