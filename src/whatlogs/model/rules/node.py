"""Rules of Node's loop."""

from whatlogs.model.rules import Origin, Rule


class NodeRule(Rule):
    TICKS_BEFORE_MICROTASKS = "ticks-before-microtasks", Origin.NODE
    TICKS_WAIT_FOR_MICROTASKS = "ticks-wait-for-microtasks", Origin.NODE
    MODULE_IS_A_MICROTASK = "module-is-a-microtask", Origin.NODE
    ZERO_DELAY_IS_ONE = "zero-delay-is-one", Origin.NODE
    TIMER_LIST_PER_DELAY = "timer-list-per-delay", Origin.NODE
    IMMEDIATE_IN_CHECK_PHASE = "immediate-in-check-phase", Origin.NODE
    NESTED_IMMEDIATE_WAITS = "nested-immediate-waits", Origin.NODE
    NODE10_DRAINS_PER_BATCH = "node10-drains-per-batch", Origin.NODE
    UNCAUGHT_ERROR_EXITS = "uncaught-error-exits", Origin.NODE
    UNHANDLED_REJECTION_EXITS = "unhandled-rejection-exits", Origin.NODE
    NODE10_REJECTION_WARNS = "node10-rejection-warns", Origin.NODE
    IO_IN_POLL_PHASE = "io-in-poll-phase", Origin.NODE
    FILE_TAKES_SEVERAL_TURNS = "file-takes-several-turns", Origin.NODE
    POOL_THREADS_ARE_FEW = "pool-threads-are-few", Origin.NODE
    MESSAGES_IN_POLL_PHASE = "messages-in-poll-phase", Origin.NODE
    CLOSE_AFTER_CHECK_PHASE = "close-after-check-phase", Origin.NODE
    EMIT_IS_SYNCHRONOUS = "emit-is-synchronous", Origin.NODE
    LISTENER_ERROR_IN_A_TICK = "listener-error-in-a-tick", Origin.NODE
    UNCAUGHT_ERROR_IS_HANDLED = "uncaught-error-is-handled", Origin.NODE
    HANDLED_ERROR_SKIPS_QUEUES = "handled-error-skips-queues", Origin.NODE
    REJECTION_EVENTS_COME_LAST = "rejection-events-come-last", Origin.NODE
    BEFORE_EXIT_WHEN_IDLE = "before-exit-when-idle", Origin.NODE
    EXIT_EVENT_IS_LAST = "exit-event-is-last", Origin.NODE
    PROCESS_EXIT_DROPS_WORK = "process-exit-drops-work", Origin.NODE
    UNSETTLED_AWAIT_EXITS = "unsettled-await-exits", Origin.NODE
    RESPONSE_IN_POLL_PHASE = "response-in-poll-phase", Origin.NODE
