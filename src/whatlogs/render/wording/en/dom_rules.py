from whatlogs.rules.dom import DomRule

SENTENCES: dict[str, str] = {
    DomRule.MUTATIONS_SHARE_ONE_MICROTASK: (
        "The first mutation queues one microtask, which delivers every record made before it runs."
    ),
    DomRule.OBSERVERS_IN_CREATION_ORDER: "Observers are called in the order they were created, in one microtask.",
    DomRule.RESIZE_AFTER_FRAME_CALLBACKS: "Resize observers run in a frame, after its callbacks and before the paint.",
    DomRule.DEFAULT_ACTION_FOLLOWS_LISTENERS: "A click's default action follows its listeners, unless one cancels it.",
    DomRule.INSERTED_SCRIPT_RUNS_AT_ONCE: "An inline script runs as soon as it is inserted, before any microtask.",
    DomRule.MODULES_WAIT_FOR_THE_PARSER: "A module script waits until the whole page has been parsed.",
    DomRule.LOAD_EVENTS_IN_ORDER: "A page loads in a fixed order: scripts, modules, DOMContentLoaded, load.",
    DomRule.PARSER_MAY_YIELD: "The parser may pause before a script or a load event, and let other tasks run.",
    DomRule.REAL_CLICK_IS_A_TASK: "A person's click is two tasks: the press, then the release with the click event.",
}
