"""Rules of the browser's loop."""

from whatlogs.rules import Rule


class BrowserRule(Rule):
    ZERO_TIMEOUT_QUEUES_AT_ONCE = "zero-timeout-queues-at-once"
    TIMERS_JOIN_BETWEEN_TASKS = "timers-join-between-tasks"
    NESTING_CLAMP = "nesting-clamp"
    ERROR_ENDS_ONE_CALLBACK = "error-ends-one-callback"
    REJECTION_REPORTED_LATER = "rejection-reported-later"
