"""Rules of Node's loop."""

from whatlogs.rules import Rule


class NodeRule(Rule):
    TICKS_BEFORE_MICROTASKS = "ticks-before-microtasks"
    TICKS_WAIT_FOR_MICROTASKS = "ticks-wait-for-microtasks"
    MODULE_IS_A_MICROTASK = "module-is-a-microtask"
    ZERO_DELAY_IS_ONE = "zero-delay-is-one"
    TIMER_LIST_PER_DELAY = "timer-list-per-delay"
    IMMEDIATE_IN_CHECK_PHASE = "immediate-in-check-phase"
    NESTED_IMMEDIATE_WAITS = "nested-immediate-waits"
    NODE10_DRAINS_PER_BATCH = "node10-drains-per-batch"
    UNCAUGHT_ERROR_EXITS = "uncaught-error-exits"
    UNHANDLED_REJECTION_EXITS = "unhandled-rejection-exits"
    NODE10_REJECTION_WARNS = "node10-rejection-warns"
