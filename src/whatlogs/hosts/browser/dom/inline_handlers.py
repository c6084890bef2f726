"""`onclick="…"`: https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-content-attributes"""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Throw, Value
from whatlogs.engine.core.functions import Function, name_and_length
from whatlogs.engine.core.operations import require_callable
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.tags import CONTROLS
from whatlogs.model.utf16 import to_text

HANDLED_EVENTS = (
    *("auxclick", "click", "contextmenu", "dblclick", "keydown", "keypress", "keyup", "wheel"),
    *("beforeinput", "blur", "change", "error", "focus", "input", "invalid", "load", "reset", "scroll", "submit"),
    *(device + action for device in ("mouse", "pointer") for action in ("down", "enter", "leave", "move", "out")),
    *(device + action for device in ("mouse", "pointer") for action in ("over", "up")),
)
# On <body>, these are the window's.
WINDOW_EVENTS = (
    "blur",
    "error",
    "focus",
    "load",
    "message",
    "pageshow",
    "rejectionhandled",
    "unhandledrejection",
    "hashchange",
    "popstate",
)


class InlineHandler(Function):
    """A handler that is compiled when first called, and sees the properties of its element, form and document."""

    def __init__(self, element: Element, name: str, *, on_window: bool) -> None:
        super().__init__(element.document.realm.function_prototype, name_and_length(name, 1).copy())
        self.initial_name = name
        self._element = element
        self._body = element.attributes[name]
        self._on_window = on_window
        self._parameters = "event, source, lineno, colno, error" if on_window and name == "onerror" else "event"
        self._compiled: JSObject | None = None

    def source_text(self) -> str:
        return f"function {self.initial_name}({self._parameters}) {{\n{self._body}\n}}"

    def call(self, this: Value, arguments: Arguments) -> Value:
        self._compiled = self._compiled or self._compile()
        return self._compiled.call(this, arguments)

    def _compile(self) -> JSObject:
        element, create = self._element, self._element.document.realm.host.create_dynamic_function
        try:
            create("function", self._parameters, to_text(self._body))  # the body must parse on its own
        except Throw:
            target = element.document.host.window if self._on_window else element
            target.set_handler(self.initial_name.removeprefix("on"), None)
            raise
        form = element.closest("form") if element.name in CONTROLS else None
        scopes = [] if self._on_window else [scope for scope in (element.document, form, element) if scope]
        heads = "".join(f"with (arguments[{index}]) " for index in range(len(scopes)))
        # An anonymous function, so that its own name shadows nothing.
        function = f"{{ {self.initial_name}: function ({self._parameters}) {{\n{to_text(self._body)}\n}} }}"
        return require_callable(
            create("function", "", f"{heads}return {function}.{self.initial_name}").call(None, scopes)
        )


def update(element: Element, name: str) -> None:
    event_type = name.removeprefix("on")
    on_window = element.name == "body" and event_type in WINDOW_EVENTS
    if on_window or (element.prototype and element.prototype.has_property(name)):
        handler = InlineHandler(element, name, on_window=on_window) if name in element.attributes else None
        (element.document.host.window if on_window else element).set_handler(event_type, handler)
