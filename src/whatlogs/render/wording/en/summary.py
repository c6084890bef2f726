SENTENCES = {
    "title": "In short",
    "race": "The order is not guaranteed: it depends on {cause}. This is the likeliest of {count} outputs.",
    "race/at-least": "The order is not guaranteed: it depends on {cause}. This is the likeliest of {count} or more.",
    "race/examples": "The output depends on values that vary, so this is only an example.",
    "by-timing": "The order is not guaranteed: it holds by timing, and a busy machine could change it.",
    "more-assumptions": "It rests on {count} more assumptions.",
    "more-assumptions/one": "It rests on {count} more assumption.",
    "if-files": "If the files existed",
    "if-files/one": "If the file existed",
    "if-files/holding": 'If the files existed and each held, say, "{text}"',
    "if-files/holding/one": 'If the file existed and held, say, "{text}"',
    "would-print": "{condition}, it would print: {lines}",
    "would-print/likeliest": "{condition}, it would most likely print: {lines}",
    "nothing": "nothing",
    "only-value": "Nothing is printed. The last expression gives {value}",
    "no-output": "Nothing is printed.",
    "syntax-error": "A syntax error is found before the code runs, so none of it runs.",
    "all-synchronous": "All of it is printed synchronously: {lines}",
    "opening.own": "Synchronous code: {lines}",
    "opening.ticks": "nextTick callbacks: {lines}",
    "opening.microtasks": "Microtasks: {lines}",
    "opening.rest": "Then, still before any task: {lines}",
    "task": "{count:,} tasks, {task}: {lines}",
    "task/one": "Task, {task}: {lines}",
    "callback": "the {api} on line {line}",
    "first.own": "{lines}",
    "first.ticks": "its nextTick callbacks print {lines}",
    "first.microtasks": "its microtasks print {lines}",
    "following.own": "the task goes on with {lines}",
    "following.ticks": "then its nextTick callbacks: {lines}",
    "following.microtasks": "then its microtasks: {lines}",
    "following.rest": "then {lines}",
    "later-tasks": "Later tasks, each with its microtasks: {lines}",
    "then": "; ",
    "space": " ",
    "more": "… {count:,} more …",
    "uncaught": "{count:,} errors are not caught. The first is {error}",
    "uncaught/one": "An error is not caught: {error}",
    "never-ends": "It repeats the same steps and never ends.",
    "cut-off": "It was still going when it was cut off, and may never end.",
    "trap": "The trap: {fact} {rule} [{name}]",
    "value-trap": "The trap in {subject}: {fact} [{name}]",
    "the-last-value": "the last value",
    "the-error": "the error",
    "order": "{first} comes before {second}.",
    "ignored": "the call on line {line} changes nothing.",
    "never-settles": "the promise made on line {line} never settles, so what waits for it never runs.",
    "blocked": "line {line} keeps the thread busy.",
    "skipped": "the link on line {line} is passed over.",
    "await-rejected": "the promise awaited on line {line} is rejected.",
    "Promise.all.fulfilled": "Promise.all on line {line} waits for every input, and keeps their order.",
    "Promise.all.rejected": "Promise.all on line {line} fails with the first rejection, and cancels nothing.",
    "Promise.allSettled.fulfilled": "Promise.allSettled on line {line} waits for every input, even if some fail.",
    "Promise.race.fulfilled": "Promise.race on line {line} takes the first result, and cancels nothing.",
    "Promise.race.rejected": "Promise.race on line {line} takes the first result, though it is a rejection.",
    "Promise.any.fulfilled": "Promise.any on line {line} takes the first success, and ignores rejections.",
    "Promise.any.rejected": "Promise.any on line {line} fails only because every input does.",
    "for-each": (
        "The trap: forEach on line {line} does not wait for its async callback. "
        "Each call returns at its first await, and the code after forEach goes on."
    ),
    "await-in-loop": (
        "The trap: the await on line {line} pauses the whole loop, "
        "so each round starts only when the one before it is done."
    ),
    "return-in-try": (
        "The trap: line {line} returns a promise without await, so the try is left at once "
        "and its catch never sees the rejection. With return await it would."
    ),
    "sibling-handler": (
        "The trap: the second handler of the then on line {line} does not catch what the first one throws. "
        "Only a later link in the chain can."
    ),
    "exited": "the process ends with work still to do.",
    "value-reason": "Why {subject}: {fact} [{name}]",
    "recovered": "the catch on line {line} handles the rejection, so the chain goes on.",
    "taken": "the second handler of the then on line {line} takes the rejection, so no catch after it sees that error.",
    "awaited": (
        "The trap: the await on line {line} holds up the rest of its function until the promise that it got has "
        "settled."
    ),
    "adopted": (
        "The trap: the result that line {line} hands on is itself a promise, so what comes next waits until that one "
        "has settled."
    ),
}
