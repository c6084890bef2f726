"""Gets, steps and closes iterators: https://tc39.es/ecma262/#sec-operations-on-iterator-objects"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from types import TracebackType
from typing import TYPE_CHECKING

from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean, type_of
from whatlogs.engine.core.costs import ITERATOR_STEP_COST
from whatlogs.engine.core.describe import Operand, describe, describe_with_type
from whatlogs.engine.core.errors import Throw, type_error
from whatlogs.engine.core.functions import Behaviour
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import get_method, get_v, require_callable
from whatlogs.engine.core.values import ITERATOR, MISSING, Missing, Value
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm


class NativeIterator(JSObject):
    """An iterator over a builtin collection. `kind` is its tag, such as "Array Iterator"."""

    def __init__(self, prototype: JSObject, kind: str, values: Iterator[Value]) -> None:
        super().__init__(prototype)
        self.kind = kind
        self.values = values


@cache
def native_next(kind: str) -> Behaviour:
    """The `next` of every NativeIterator of a kind. Loops recognise it, and skip the result objects."""

    def step(realm: Realm, this: Value) -> Value:
        if not isinstance(this, NativeIterator) or this.kind != kind:
            shown = f"[object {this.kind}]" if isinstance(this, NativeIterator) else describe(this)
            raise type_error(f"Method {kind}.prototype.next called on incompatible receiver {shown}")
        value = next(this.values, MISSING)
        return iterator_result(realm, None, True) if value is MISSING else iterator_result(realm, value, False)

    return step


def iterator_result(realm: Realm, value: Value, done: bool) -> JSObject:
    return JSObject(realm.object_prototype, {"value": value, "done": done})


def require_result(result: Value) -> JSObject:
    if not isinstance(result, JSObject):
        raise type_error(f"Iterator result {describe(result)} is not an object")
    return result


class IteratorRecord:
    """A JavaScript iterator as a Python iterable. A `with` block closes it on a throw (IfAbruptCloseIterator)."""

    def __init__(self, realm: Realm, iterator: JSObject) -> None:
        self.realm = realm
        self.iterator = iterator
        self.next_method = iterator.get("next")
        self.done = False
        self._values: Iterator[Value] | None = None
        behaviour = getattr(self.next_method, "behaviour", None)
        if isinstance(iterator, NativeIterator) and behaviour is native_next(iterator.kind):
            self._values = iterator.values

    def call_next(self, *arguments: Value) -> Value:
        return require_callable(self.next_method).call(self.iterator, arguments)

    def step(self, *, read: bool = True) -> Value | Missing:
        """IteratorStepValue: MISSING at the end. An iterator that throws is done, and so is never closed."""
        self.realm.step(ITERATOR_STEP_COST)
        self.done = True
        value: Value | Missing = MISSING
        if self._values is not None:
            value = next(self._values, MISSING)
        elif not to_boolean((result := require_result(self.call_next())).get("done")):
            value = result.get("value") if read else None
        self.done = value is MISSING
        return value

    def close(self) -> None:
        """IteratorClose after a completion other than a throw."""
        if not self.done:
            self.done = True
            if method := get_method(self.realm, self.iterator, "return"):
                require_result(method.call(self.iterator, ()))

    def rest(self) -> list[Value]:
        values = []
        for value in self:
            values.append(value)
            check_array_size(len(values))
        return values

    def __iter__(self) -> Iterator[Value]:
        while not self.done and (value := self.step()) is not MISSING:
            yield value

    def __enter__(self) -> IteratorRecord:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if isinstance(error, Throw):
            with suppress(Throw):
                self.close()


def get_iterator(realm: Realm, iterable: Value, complaint: Callable[[Value], str] | None = None) -> IteratorRecord:
    """`complaint` words the error where the evaluator can quote the expression that gave `iterable`."""
    method = None if is_nullish(iterable) else get_v(realm, iterable, ITERATOR)
    if is_callable(method):
        return get_iterator_from_method(realm, iterable, method)
    raise type_error(complaint(iterable) if complaint else value_not_iterable(Operand(iterable)))


def value_not_iterable(operand: Operand, **more: str) -> str:
    typed, value = describe_with_type(operand.value), describe(operand.value)
    if is_nullish(operand.value):
        kind = type_of(operand.value)
        return Message.NULLISH_NOT_ITERABLE(nullish=typed, value=value, type=kind, operand=operand, **more)
    return Message.VALUE_NOT_ITERABLE(typed=typed, value=value, operand=operand, **more)


def get_iterator_from_method(realm: Realm, iterable: Value, method: JSObject) -> IteratorRecord:
    iterator = method.call(iterable, ())
    if not isinstance(iterator, JSObject):
        raise type_error("Result of the Symbol.iterator method is not an object")
    return IteratorRecord(realm, iterator)
