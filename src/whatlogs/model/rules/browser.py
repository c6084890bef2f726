"""Rules of the browser's loop."""

from whatlogs.model.rules import Origin, Rule


class BrowserRule(Rule):
    ZERO_TIMEOUT_QUEUES_AT_ONCE = "zero-timeout-queues-at-once", Origin.CHROMIUM
    TIMERS_JOIN_BETWEEN_TASKS = "timers-join-between-tasks", Origin.CHROMIUM
    NESTING_CLAMP = "nesting-clamp", Origin.STANDARD
    ERROR_ENDS_ONE_CALLBACK = "error-ends-one-callback", Origin.STANDARD
    REJECTION_REPORTED_LATER = "rejection-reported-later", Origin.STANDARD
    TIMER_LEEWAY = "timer-leeway", Origin.CHROMIUM
    TASK_CUTS_IN = "task-cuts-in", Origin.CHROMIUM
    MESSAGES_IN_CALL_ORDER = "messages-in-call-order", Origin.BROWSERS
    PORT_QUEUES_ONE_MESSAGE = "port-queues-one-message", Origin.CHROMIUM
    PORT_WAITS_FOR_START = "port-waits-for-start", Origin.STANDARD
    BROADCAST_TAKES_A_MOMENT = "broadcast-takes-a-moment", Origin.BROWSERS
    TASK_PRIORITY = "task-priority", Origin.BROWSERS
    YIELD_RESUMES_FIRST = "yield-resumes-first", Origin.BROWSERS
    FRAME_TIMING = "frame-timing", Origin.STANDARD
    FRAME_IS_ONE_TASK = "frame-is-one-task", Origin.STANDARD
    NEXT_FRAME = "next-frame", Origin.STANDARD
    FRAME_PROMOTED = "frame-promoted", Origin.CHROMIUM
    FRAME_AFTER_INPUT = "frame-after-input", Origin.CHROMIUM
    PAINT_BETWEEN_TASKS = "paint-between-tasks", Origin.STANDARD
    IDLE_WAITS = "idle-waits", Origin.BROWSERS
    IDLE_TIMEOUT = "idle-timeout", Origin.STANDARD
    RESPONSE_IS_A_TASK = "response-is-a-task", Origin.STANDARD
    BODY_IS_ANOTHER_TASK = "body-is-another-task", Origin.STANDARD
    MICROTASKS_BETWEEN_LISTENERS = "microtasks-between-listeners", Origin.STANDARD
    SCRIPTED_DISPATCH = "scripted-dispatch", Origin.STANDARD
    DUE_TIMERS_RUN_TOGETHER = "due-timers-run-together", Origin.FIREFOX
    TIMERS_TURN_ENDS = "timers-turn-ends", Origin.FIREFOX
    CLAMP_FROM_FIFTH_TIMER = "clamp-from-fifth-timer", Origin.FIREFOX
    INTERVAL_REARMS_AFTERWARDS = "interval-rearms-afterwards", Origin.FIREFOX
    PORT_TAKES_TURNS = "port-takes-turns", Origin.FIREFOX
    MESSAGES_WAIT_FOR_LOAD = "messages-wait-for-load", Origin.FIREFOX
    FRAME_GOES_FIRST = "frame-goes-first", Origin.FIREFOX
