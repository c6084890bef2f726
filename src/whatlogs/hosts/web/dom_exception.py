"""`DOMException`, the error of the web's APIs: https://webidl.spec.whatwg.org/#idl-DOMException"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.stacks import stack_property
from whatlogs.hosts.web.idl import attribute, constructor, interface
from whatlogs.model.notices import Assumption

LEGACY_CODES = {
    "IndexSizeError": 1,
    "HierarchyRequestError": 3,
    "WrongDocumentError": 4,
    "InvalidCharacterError": 5,
    "NoModificationAllowedError": 7,
    "NotFoundError": 8,
    "NotSupportedError": 9,
    "InUseAttributeError": 10,
    "InvalidStateError": 11,
    "SyntaxError": 12,
    "InvalidModificationError": 13,
    "NamespaceError": 14,
    "InvalidAccessError": 15,
    "TypeMismatchError": 17,
    "SecurityError": 18,
    "NetworkError": 19,
    "AbortError": 20,
    "URLMismatchError": 21,
    "QuotaExceededError": 22,
    "TimeoutError": 23,
    "InvalidNodeTypeError": 24,
    "DataCloneError": 25,
}


class DOMException(JSObject):
    on_read: Callable[[], None] | None = None  # notes that the message is only assumed

    def __init__(self, prototype: JSObject, name: str, message: str) -> None:
        super().__init__(prototype)
        self.name = name
        self.message = message

    def read_message(self) -> str:
        if self.on_read:
            self.on_read()
        return self.message

    def console_text(self) -> str:
        return ": ".join(part for part in (self.name, self.read_message()) if part)


DOM_EXCEPTION = interface("DOMException")
DOM_EXCEPTION.prototype.parent = "Error.prototype"
attribute(DOM_EXCEPTION, DOMException, "code", lambda error: float(LEGACY_CODES.get(error.name, 0)))
attribute(DOM_EXCEPTION, DOMException, "name", lambda error: error.name)
attribute(DOM_EXCEPTION, DOMException, "message", DOMException.read_message)


@constructor(DOM_EXCEPTION, length=0)
def construct(realm: Realm, new_target: JSObject, message: Value, name: Value) -> Value:
    text = "" if message is None else to_string(message)
    prototype = get_prototype_from_constructor(realm, new_target, DOM_EXCEPTION.prototype)
    return DOMException(prototype, "Error" if name is None else to_string(name), text)


def new_dom_exception(realm: Realm, name: str, message: str) -> DOMException:
    """An exception of the host's, in its own words if they are known."""
    worded = realm.runtime.profile.browser.word(message)
    error = dom_exception_with(realm, name, message if worded is None else worded)
    if worded is None:
        error.on_read = partial(realm.note, Assumption.ERROR_WORDING)
    return error


def dom_exception_with(realm: Realm, name: str, message: str) -> DOMException:
    error = DOMException(realm.intrinsic(DOM_EXCEPTION.prototype), name, message)
    error.slots["stack"] = stack_property(realm, realm.new_error("Error", message), message)
    return error
