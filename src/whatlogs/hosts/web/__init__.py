"""The web's interfaces that Node has too. Each is imported when a puzzle first touches it."""

# Where each one is defined, so that `hosts.catalogue` can import it on first use.
GLOBALS = {
    "AbortController": "web.abort.ABORT_CONTROLLER",
    "AbortSignal": "web.abort.ABORT_SIGNAL",
    "CustomEvent": "web.event.CUSTOM_EVENT",
    "DOMException": "web.dom_exception.DOM_EXCEPTION",
    "Event": "web.event.EVENT",
    "EventTarget": "web.event_target.EVENT_TARGET",
    "TextDecoder": "web.encoding.TEXT_DECODER",
    "TextEncoder": "web.encoding.TEXT_ENCODER",
    "URL": "web.url.URL",
    "URLSearchParams": "web.search_params.SEARCH_PARAMS",
    "atob": "web.encoding.ATOB",
    "btoa": "web.encoding.BTOA",
    "structuredClone": "web.structured_clone.STRUCTURED_CLONE",
}
