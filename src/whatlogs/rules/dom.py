"""Rules of the DOM and of loading a page."""

from whatlogs.rules import Rule


class DomRule(Rule):
    MUTATIONS_SHARE_ONE_MICROTASK = "mutations-share-one-microtask"
    OBSERVERS_IN_CREATION_ORDER = "observers-in-creation-order"
    RESIZE_AFTER_FRAME_CALLBACKS = "resize-after-frame-callbacks"
    DEFAULT_ACTION_FOLLOWS_LISTENERS = "default-action-follows-listeners"
    INSERTED_SCRIPT_RUNS_AT_ONCE = "inserted-script-runs-at-once"
    MODULES_WAIT_FOR_THE_PARSER = "modules-wait-for-the-parser"
    LOAD_EVENTS_IN_ORDER = "load-events-in-order"
    PARSER_MAY_YIELD = "parser-may-yield"
    REAL_CLICK_IS_A_TASK = "real-click-is-a-task"
