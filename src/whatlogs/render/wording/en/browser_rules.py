from whatlogs.model.rules.browser import BrowserRule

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
    BrowserRule.TIMER_LEEWAY: (
        "A timer of 32 ms or more may wait 8 ms longer, so a shorter one that is due by then passes it."
    ),
    BrowserRule.TASK_CUTS_IN: "After three due timers in a row have passed a waiting task, that task goes next.",
    BrowserRule.MESSAGES_IN_CALL_ORDER: (
        "A message joins the task queue at the call, with the same priority as a zero timeout."
    ),
    BrowserRule.PORT_QUEUES_ONE_MESSAGE: (
        "A port queues one message at first; the rest are queued when that delivery ends."
    ),
    BrowserRule.PORT_WAITS_FOR_START: "A port holds its messages until start() is called or onmessage is set.",
    BrowserRule.BROADCAST_TAKES_A_MOMENT: "A broadcast goes through another process, so it races with short timers.",
    BrowserRule.TASK_PRIORITY: "user-blocking tasks go before ordinary tasks, and background tasks after them.",
    BrowserRule.YIELD_RESUMES_FIRST: (
        "scheduler.yield() keeps its task's priority, and resumes ahead of other tasks of that priority."
    ),
    BrowserRule.FRAME_TIMING: (
        "Frames follow the display, often every 17 ms, so one can come before or after a short timer."
    ),
    BrowserRule.FRAME_IS_ONE_TASK: "A frame is one task: microtasks run between its callbacks, but no other task does.",
    BrowserRule.NEXT_FRAME: "Once a frame's callbacks have begun, a new request waits for the next frame.",
    BrowserRule.FRAME_PROMOTED: "After 100 ms without a frame, a frame that is due goes ahead of waiting tasks.",
    BrowserRule.FRAME_AFTER_INPUT: "After a person's click, other tasks wait for the frame that it asked for.",
    BrowserRule.PAINT_BETWEEN_TASKS: (
        "A change reaches the screen only in a frame, after the task that made it and its microtasks."
    ),
    BrowserRule.IDLE_WAITS: "An idle callback runs only when no task is ready.",
    BrowserRule.IDLE_TIMEOUT: "Once its timeout has passed, an idle callback is queued even if the page is busy.",
    BrowserRule.RESPONSE_IS_A_TASK: "A response arrives in a later task, whenever the network delivers it.",
    BrowserRule.BODY_IS_ANOTHER_TASK: "Reading a response's body takes another task.",
    BrowserRule.MICROTASKS_BETWEEN_LISTENERS: (
        "The browser fires this event with an empty stack, so microtasks run after each listener."
    ),
    BrowserRule.SCRIPTED_DISPATCH: (
        "Under click() or dispatchEvent() the script is still on the stack, so microtasks wait for it."
    ),
    BrowserRule.DUE_TIMERS_RUN_TOGETHER: (
        "All the timers that are due run in one turn, ahead of tasks that were queued between them."
    ),
    BrowserRule.TIMERS_TURN_ENDS: (
        "A turn of timers ends after 4 ms, or when a scheduler task is waiting. The rest queue up again."
    ),
    BrowserRule.CLAMP_FROM_FIFTH_TIMER: "From the fifth nested timer on, a delay under 4 ms becomes 4 ms.",
    BrowserRule.INTERVAL_REARMS_AFTERWARDS: (
        "An interval is set again after its callback, and counts from when that callback started."
    ),
    BrowserRule.PORT_TAKES_TURNS: "A port queues one message at a time; the next is queued when that delivery ends.",
    BrowserRule.MESSAGES_WAIT_FOR_LOAD: (
        "While the page loads, a message to the window waits until no other task is ready, or until load."
    ),
    BrowserRule.FRAME_GOES_FIRST: "A frame that is due goes ahead of waiting tasks.",
}
