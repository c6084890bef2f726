SENTENCES = {
    "agree": "Chromium, Firefox and Node 10, 24 and 26 all print the same.",
    "agree/shown": "These runtimes print the same.",
    "agree/cut-off": "The runtimes begin alike, but the runs were cut off. Whether they agree after that is not known.",
    "agree/examples": "With these example values, no difference was found between the runtimes.",
    "agree/incomplete": "The orders that were found are the same in all the runtimes.",
    "pair": "{new} = {old}",
    "alike": "The same output: {pairs}.",
    "alike/so-far": "The same, as far as they were compared: {pairs}.",
    "reworded": '{new} differs from {old} only in how it writes an object, an error or its version: "{text}".',
    "reworded/perhaps": "{new} may word an error differently from {old}. No other difference was found.",
    "or": "or",
    "or/example": "or, for example",
    "cut-off": "⋮ (cut off)",
    "more": "and {count} more orders",
    "more/one": "and {count} more order",
    "more-examples": "and {count} more examples",
    "more-examples/one": "and {count} more example",
    "swapped": '{other}: "{texts[1]}" comes before "{texts[0]}".',
    "throws": "{other}: the run throws {texts[0]}",
    "other-text": '{other}: line {number} is "{texts[1]}", not "{texts[0]}".',
    "stops-sooner": "{other}: the output ends sooner.",
    "goes-on": "{other}: the output goes on for longer.",
    "other-ending": "{other}: the same lines are printed, but the run ends differently.",
    "more-orders": "{other}: timing allows an order that {base} does not normally print.",
    "fewer-orders": "{other}: timing allows fewer orders than in {base}.",
    "unknown.cut-off": "{other}: a run was cut off, so whether this differs from {base} in the end is not known.",
    "unknown.examples": (
        "{other}: these outputs rest on example values, so they do not show that it differs from {base}."
    ),
    "unknown.incomplete": (
        "{other}: the orders found are not those found in {base}, but the search did not try everything."
    ),
    "likeliest-only": " This compares the likeliest orders.",
    "no-answer": "{other}: no answer. {message}",
    "trait.wording": "{new} writes an object, an error or its version differently from {old}.",
    "trait.module-start": (
        "{new} runs an ES module with no top-level await like a script, so its ticks come first. {old} runs it inside"
        " a microtask."
    ),
    "trait.whole-files": "{new} reads or writes a small file in one job of the thread pool. {old} takes several turns.",
    "trait.loader": "{new} takes fewer microtasks than {old} to load a module, or to pass on its error.",
    "trait.handled-errors": (
        "After a handled error, {new} runs the next immediate before the ticks and microtasks that are left. {old} runs"
        " those first."
    ),
    "trait.removed-listeners": "In a removeListener event, {new} never gives the wrapper that once() made. {old} can.",
    "trait.due-timers": (
        "In {new}, the timers that are due share one place in the task queue, and run in the order of their deadlines."
        " In {old}, each has its own place."
    ),
    "trait.clamp": "{new} delays nested timers by at least 4 ms from the fifth on, and {old} from the seventh.",
    "trait.intervals": "{new} sets an interval again after its callback. {old} does so before, and keeps to its beat.",
    "trait.ports": "{new} queues a port's next message only when it delivers one. {old} queues several at once.",
    "trait.frames": "In {new}, a frame that is due always goes ahead of waiting tasks. In {old}, it does not always.",
    "trait.builtins": "{new} and {old} do not have the same built-in names, and the code depends on one of them.",
    "trait.keys": "In o[k] += 1 or o[k]++, {new} converts an object key once, as the standard says, and {old} twice.",
    "trait.sort": "{new} and {old} call a sort's comparator on different pairs, as the standard allows.",
    "trait.engine": "{new} and {old} differ in a detail that the standard leaves to the engine.",
    "trait.tasks": "{new} queues these tasks at other moments than {old} does.",
    "trait.dom": "{new} differs from {old} in a detail of how the document or its events behave.",
}
