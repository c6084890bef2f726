"""Rules of promises, async functions and timers, which the runtimes share."""

from whatlogs.model.rules import Origin, Rule


class LanguageRule(Rule):
    RUN_TO_COMPLETION = "run-to-completion", Origin.STANDARD
    EXECUTOR_IS_SYNCHRONOUS = "executor-is-synchronous", Origin.STANDARD
    ASYNC_STARTS_SYNCHRONOUSLY = "async-starts-synchronously", Origin.STANDARD
    THEN_ON_PENDING = "then-on-pending", Origin.STANDARD
    THEN_ON_SETTLED = "then-on-settled", Origin.STANDARD
    SETTLING_QUEUES_HANDLERS = "settling-queues-handlers", Origin.STANDARD
    FIRST_SETTLEMENT_WINS = "first-settlement-wins", Origin.STANDARD
    AWAIT_SUSPENDS = "await-suspends", Origin.STANDARD
    AWAIT_THROWS = "await-throws", Origin.STANDARD
    AWAIT_IN_NODE10 = "await-in-node10", Origin.NODE
    ADOPTING_A_PROMISE = "adopting-a-promise", Origin.STANDARD
    ADOPTING_A_THENABLE = "adopting-a-thenable", Origin.STANDARD
    SKIPPED_LINK = "skipped-link", Origin.STANDARD
    FINALLY_WAITS = "finally-waits", Origin.STANDARD
    COMBINATOR_LISTENS = "combinator-listens", Origin.STANDARD
    ASYNC_ITERATION_AWAITS = "async-iteration-awaits", Origin.STANDARD
    ONE_MICROTASK_QUEUE = "one-microtask-queue", Origin.STANDARD
    MICROTASKS_BEFORE_TASKS = "microtasks-before-tasks", Origin.STANDARD
    MICROTASKS_DRAIN_FULLY = "microtasks-drain-fully", Origin.STANDARD
    TIMER_IS_A_TASK = "timer-is-a-task", Origin.STANDARD
    TIMERS_BY_DEADLINE = "timers-by-deadline", Origin.STANDARD
    INTERVAL_REARMS = "interval-rearms", Origin.STANDARD
    BLOCKING_DELAYS_EVERYTHING = "blocking-delays-everything", Origin.STANDARD
