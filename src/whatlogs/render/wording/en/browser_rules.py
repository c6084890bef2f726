from whatlogs.rules.browser import BrowserRule

SENTENCES: dict[str, str] = {
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE: (
        "A zero timeout joins the task queue at the call, and runs as a later task."
    ),
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS: (
        "A timer that is due joins the back of the task queue, and only between tasks."
    ),
    BrowserRule.NESTING_CLAMP: "From the seventh nested timer on, a delay under 4 ms becomes 4 ms.",
    BrowserRule.ERROR_ENDS_ONE_CALLBACK: "An uncaught error ends only this script or callback; the loop goes on.",
    BrowserRule.REJECTION_REPORTED_LATER: "A rejection is reported in a later task, if it still has no handler.",
}
