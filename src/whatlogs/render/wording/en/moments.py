SENTENCES = {
    "ended": "{job} ends",
    "returned": "{function} leaves the stack",
    "why.script": "A script runs from top to bottom before any callback that it schedules.",
    "why.drained": "The stack is empty, and this job is the oldest in its queue.",
    "why.task": "No microtask is left, so the loop takes the next task that is ready.",
    "why.running": "The running code simply goes on: nothing can interrupt it.",
    "why.between-jobs": "Between jobs, the loop queues whatever has become ready.",
    "why.drains-next": "What is queued as a microtask or tick is next in line.",
    "why.loop-goes-on": "No microtask is queued, so the loop can move on.",
    "why.nothing-left": "Nothing is queued, and nothing is waiting.",
}
