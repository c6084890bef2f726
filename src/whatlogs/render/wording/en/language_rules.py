from whatlogs.model.rules.language import LanguageRule

SENTENCES: dict[str, str] = {
    LanguageRule.RUN_TO_COMPLETION: "Running code is never interrupted: callbacks wait until it ends.",
    LanguageRule.EXECUTOR_IS_SYNCHRONOUS: "The function given to new Promise runs at once.",
    LanguageRule.ASYNC_STARTS_SYNCHRONOUSLY: "An async function runs at once, up to its first await.",
    LanguageRule.THEN_ON_PENDING: "A handler on a pending promise is not queued until it settles.",
    LanguageRule.THEN_ON_SETTLED: "A handler on a settled promise is queued at once, never called on the spot.",
    LanguageRule.SETTLING_QUEUES_HANDLERS: "Settling a promise queues its handlers, in the order they were added.",
    LanguageRule.FIRST_SETTLEMENT_WINS: "Only the first resolve or reject of a promise counts.",
    LanguageRule.AWAIT_SUSPENDS: "await returns to the caller; once its value has settled, the rest is a microtask.",
    LanguageRule.AWAIT_THROWS: "An await throws the reason of a rejected promise, skipping the code up to a catch.",
    LanguageRule.AWAIT_IN_NODE10: "Node 10's await wraps a promise in another, so it takes three microtasks, not one.",
    LanguageRule.ADOPTING_A_PROMISE: (
        "Resolving with a promise takes two extra microtasks: one calls its then, one hands its result over."
    ),
    LanguageRule.ADOPTING_A_THENABLE: "Resolving with a thenable calls its then in a microtask of its own.",
    LanguageRule.SKIPPED_LINK: "A link with no handler for the result still takes a microtask to pass it on.",
    LanguageRule.FINALLY_WAITS: (
        "finally waits on its callback's result, so passing on takes at least two more microtasks than then."
    ),
    LanguageRule.COMBINATOR_LISTENS: "Promise.all and its like hear of each input through a then, one microtask each.",
    LanguageRule.ASYNC_ITERATION_AWAITS: "for await awaits each next(); an async generator awaits what it yields.",
    LanguageRule.ONE_MICROTASK_QUEUE: "All microtasks share one queue: first in, first out.",
    LanguageRule.MICROTASKS_BEFORE_TASKS: "Queued microtasks run before the loop moves on.",
    LanguageRule.MICROTASKS_DRAIN_FULLY: "Microtasks queued by microtasks run too, until the queue is empty.",
    LanguageRule.TIMER_IS_A_TASK: "A timer's callback is a later task, however short its delay.",
    LanguageRule.TIMERS_BY_DEADLINE: (
        "Timers usually run as they fall due; equal delays keep the order they were set in."
    ),
    LanguageRule.INTERVAL_REARMS: "An interval is set again each time it fires, until it is cleared.",
    LanguageRule.BLOCKING_DELAYS_EVERYTHING: "While code keeps the thread busy, even an overdue timer has to wait.",
}
