from whatlogs.model.rules.dom import DomRule

SENTENCES: dict[str, str] = {
    DomRule.MUTATIONS_SHARE_ONE_MICROTASK: (
        "The first mutation queues one microtask, which delivers every record made before it runs."
    ),
    DomRule.OBSERVERS_IN_CREATION_ORDER: (
        "Mutation observers that have records are called in one microtask, in the order they were created."
    ),
    DomRule.RESIZE_AFTER_FRAME_CALLBACKS: "Resize observers run in a frame, after its callbacks and before the paint.",
    DomRule.CAPTURE_THEN_BUBBLE: "An event is captured from the outside in, reaches its target, then bubbles back out.",
    DomRule.DEFAULT_ACTION_FOLLOWS_LISTENERS: "A click's default action follows its listeners, unless one cancels it.",
    DomRule.ELEMENT_CALLBACKS_RUN_AT_ONCE: "A custom element's callbacks run before the call that changed it returns.",
    DomRule.HASHCHANGE_IS_A_TASK: "A change of the hash fires popstate at once, and hashchange in a later task.",
    DomRule.GOING_BACK_TAKES_A_MOMENT: "Going back or forward happens in a later task, which races with short timers.",
    DomRule.INSERTED_SCRIPT_RUNS_AT_ONCE: (
        "A classic inline script runs inside the call that inserts it, unless innerHTML made it."
    ),
    DomRule.MODULES_WAIT_FOR_THE_PARSER: "A module script without async waits until the whole page has been parsed.",
    DomRule.LOAD_EVENTS_IN_ORDER: (
        "DOMContentLoaded follows the scripts and modules of the page, except async ones; load comes after it."
    ),
    DomRule.PARSER_MAY_YIELD: "The parser may pause before a script or a load event, and let other tasks run.",
    DomRule.REAL_CLICK_IS_A_TASK: "A person's click is two tasks: the press, then the release with the click event.",
}
