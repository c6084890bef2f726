from whatlogs.rules.node import NodeRule

SENTENCES: dict[str, str] = {
    NodeRule.TICKS_BEFORE_MICROTASKS: "After a CommonJS script or a task, nextTick callbacks run before microtasks.",
    NodeRule.TICKS_WAIT_FOR_MICROTASKS: "A tick queued by a microtask waits until the microtask queue is empty.",
    NodeRule.MODULE_IS_A_MICROTASK: "An ES module runs inside a microtask, so its microtasks precede its ticks.",
    NodeRule.ZERO_DELAY_IS_ONE: "Node turns a delay below 1 ms into 1 ms.",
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
}
