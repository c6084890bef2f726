"""Rules that hold in every runtime."""

from whatlogs.rules import Rule


class LanguageRule(Rule):
    RUN_TO_COMPLETION = "run-to-completion"
    EXECUTOR_IS_SYNCHRONOUS = "executor-is-synchronous"
    ASYNC_STARTS_SYNCHRONOUSLY = "async-starts-synchronously"
    THEN_ON_PENDING = "then-on-pending"
    THEN_ON_SETTLED = "then-on-settled"
    SETTLING_QUEUES_HANDLERS = "settling-queues-handlers"
    FIRST_SETTLEMENT_WINS = "first-settlement-wins"
    AWAIT_SUSPENDS = "await-suspends"
    AWAIT_IN_NODE10 = "await-in-node10"
    ADOPTING_A_PROMISE = "adopting-a-promise"
    ADOPTING_A_THENABLE = "adopting-a-thenable"
    SKIPPED_LINK = "skipped-link"
    FINALLY_WAITS = "finally-waits"
    COMBINATOR_LISTENS = "combinator-listens"
    ASYNC_ITERATION_AWAITS = "async-iteration-awaits"
    ONE_MICROTASK_QUEUE = "one-microtask-queue"
    MICROTASKS_BEFORE_TASKS = "microtasks-before-tasks"
    MICROTASKS_DRAIN_FULLY = "microtasks-drain-fully"
    TIMER_IS_A_TASK = "timer-is-a-task"
    TIMERS_BY_DEADLINE = "timers-by-deadline"
    INTERVAL_REARMS = "interval-rearms"
    BLOCKING_DELAYS_EVERYTHING = "blocking-delays-everything"
