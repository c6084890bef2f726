SENTENCES = {
    "agree": "All four runtimes print the same.",
    "agree/cut-off": (
        "The four runtimes begin alike, but the runs were cut off. Whether they agree after that is not known."
    ),
    "agree/examples": "With these example values, no difference was found between the four runtimes.",
    "agree/incomplete": "The orders that were found are the same in all four runtimes.",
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
}
