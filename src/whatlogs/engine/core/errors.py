"""JavaScript exceptions on their way up the Python stack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core.values import Value
from whatlogs.model.messages import Message
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

TRACEBACK_DEPTH = 10


class Throw(Exception):
    """A throw completion: the only exception that `catch` sees."""

    span: Span | None = None

    def __init__(self, value: Value) -> None:
        self._value = value

    def value(self, realm: Realm) -> Value:
        return self._value

    @property
    def made(self) -> Value:
        """The value, or None if nothing has asked for it yet."""
        return self._value


class NativeThrow(Throw):
    """An error that the engine throws. Its object is made on first use, so that code with no realm can throw."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(None)
        self.kind = kind
        self.message = message

    def value(self, realm: Realm) -> Value:
        if self._value is None:
            realm.host.check_error_message(self.message)
            self._value = realm.new_engine_error(self.kind, self.message)
        return self._value


class CalleeIsNoFunction(NativeThrow):
    """The TypeError for calling a non-function. The evaluator fills in the callee, which V8 quotes."""

    def __init__(self, callee: str) -> None:
        super().__init__("TypeError", Message.NOT_A_FUNCTION(callee=callee))


class WriteToNamespace(NativeThrow):
    """The TypeError for assigning to a module's export, which newer versions of V8 word in its own way."""

    def __init__(self, key: object) -> None:
        super().__init__("TypeError", Message.READ_ONLY(key=key, type="object", base="[object Module]"))
        self._key = key

    def value(self, realm: Realm) -> Value:
        if realm.engine.names_namespace_writes:
            self.message = f"Cannot assign to property '{self._key}' of [object Module]"
        return super().value(realm)


class EarlyReadOfExport(NativeThrow):
    """The ReferenceError for reading a namespace's export in its dead zone. Chromium says more than V8 does."""

    def __init__(self, name: str) -> None:
        super().__init__("ReferenceError", Message.UNINITIALIZED(name=name, export=name))
        self._name = name

    def value(self, realm: Realm) -> Value:
        if self._value is None and realm.engine.names_namespace_reads:
            self.message = f"Failed to read the '{self._name}' property from 'Module': {self.message}"
        return super().value(realm)


class StackOverflow(NativeThrow):
    """The error for too deep a stack. Engines differ even on its class."""

    def value(self, realm: Realm) -> Value:
        self.kind = realm.engine.overflow_error
        return super().value(realm)


class OutOfFuel(Exception):
    """The run is cut off. Not a `Throw`, so the puzzle cannot catch it and no `finally` runs."""

    shortfall = 0  # the fuel that would finish the outermost running loop, if that counts to a known end


def type_error(message: str) -> Throw:
    return NativeThrow("TypeError", message)


def range_error(message: str) -> Throw:
    return NativeThrow("RangeError", message)


def reference_error(message: str) -> Throw:
    return NativeThrow("ReferenceError", message)


def syntax_error(message: str) -> Throw:
    return NativeThrow("SyntaxError", message)


def stack_overflow() -> Throw:
    return StackOverflow("RangeError", Message.STACK_OVERFLOW())


def shorten_traceback(error: BaseException, depth: int) -> None:
    """Forgets the Python frames of deep calls. Freeing thousands at once would overflow a web worker's stack."""
    if depth > TRACEBACK_DEPTH:
        error.__traceback__ = None
