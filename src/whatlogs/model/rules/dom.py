"""Rules of the DOM and of loading a page."""

from whatlogs.model.rules import Origin, Rule


class DomRule(Rule):
    MUTATIONS_SHARE_ONE_MICROTASK = "mutations-share-one-microtask", Origin.STANDARD
    OBSERVERS_IN_CREATION_ORDER = "observers-in-creation-order", Origin.BROWSERS
    RESIZE_AFTER_FRAME_CALLBACKS = "resize-after-frame-callbacks", Origin.STANDARD
    CAPTURE_THEN_BUBBLE = "capture-then-bubble", Origin.STANDARD
    DEFAULT_ACTION_FOLLOWS_LISTENERS = "default-action-follows-listeners", Origin.STANDARD
    INSERTED_SCRIPT_RUNS_AT_ONCE = "inserted-script-runs-at-once", Origin.STANDARD
    MODULES_WAIT_FOR_THE_PARSER = "modules-wait-for-the-parser", Origin.STANDARD
    LOAD_EVENTS_IN_ORDER = "load-events-in-order", Origin.STANDARD
    PARSER_MAY_YIELD = "parser-may-yield", Origin.BROWSERS
    REAL_CLICK_IS_A_TASK = "real-click-is-a-task", Origin.BROWSERS
    ELEMENT_CALLBACKS_RUN_AT_ONCE = "element-callbacks-run-at-once", Origin.STANDARD
    HASHCHANGE_IS_A_TASK = "hashchange-is-a-task", Origin.STANDARD
    GOING_BACK_TAKES_A_MOMENT = "going-back-takes-a-moment", Origin.STANDARD
