"""The web's interfaces that Node has too. Each is imported when a puzzle first touches it."""

# Global name: module under `hosts`, and blueprint.
INTERFACES = {
    "AbortController": "web.abort.ABORT_CONTROLLER",
    "AbortSignal": "web.abort.ABORT_SIGNAL",
    "CustomEvent": "web.event.CUSTOM_EVENT",
    "DOMException": "web.dom_exception.DOM_EXCEPTION",
    "Event": "web.event.EVENT",
    "EventTarget": "web.event_target.EVENT_TARGET",
}
