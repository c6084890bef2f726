"""The `Iterator` class: https://tc39.es/ecma262/#sec-iterator-objects"""

from __future__ import annotations

from functools import cache

from whatlogs.engine.builtins.iterator_helpers import METHODS, get_iterator_flattenable
from whatlogs.engine.core import Blueprint, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import IteratorRecord, iterator_result, native_next
from whatlogs.engine.core.operations import (
    create_data_property_or_throw,
    get_method,
    get_prototype_from_constructor,
    ordinary_has_instance,
    require_receiver,
    set_or_throw,
)
from whatlogs.engine.core.values import DISPOSE, ITERATOR, TO_STRING_TAG, Key
from whatlogs.model.messages import Message

ITERATOR_CLASS = ClassBlueprint("Iterator")
ITERATOR_CLASS.prototype.include(METHODS)
WRAPPER_PROTOTYPE = Blueprint("WrapForValidIteratorPrototype", parent=ITERATOR_CLASS.prototype)


@cache
def native_iterator_prototype(kind: str) -> Blueprint:
    """The prototype of each `NativeIterator` of a kind, such as "Array Iterator"."""
    prototype = Blueprint(f"{kind.replace(' ', '')}Prototype", parent=ITERATOR_CLASS.prototype)
    prototype.method("next")(native_next(kind))
    prototype.tag(kind)
    return prototype


@ITERATOR_CLASS.constructor()
def construct(realm: Realm, new_target: JSObject) -> Value:
    if new_target is realm.intrinsic(ITERATOR_CLASS):
        raise type_error("Abstract class Iterator not directly constructable")
    return JSObject(get_prototype_from_constructor(realm, new_target, ITERATOR_CLASS.prototype))


@ITERATOR_CLASS.prototype.method(ITERATOR)
def itself(realm: Realm, this: Value) -> Value:
    return this


@ITERATOR_CLASS.prototype.method(DISPOSE)
def dispose(realm: Realm, this: Value) -> None:
    if method := get_method(realm, this, "return"):
        method.call(this, ())


def _declare_overridable(key: Key, read: Blueprint | str) -> None:
    """https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties"""

    @ITERATOR_CLASS.prototype.getter(key)
    def get(realm: Realm, this: Value) -> Value:
        return read if isinstance(read, str) else realm.intrinsic(read)

    @ITERATOR_CLASS.prototype.setter(key)
    def override(realm: Realm, this: Value, value: Value) -> Value:
        target = require_receiver(this, JSObject, f"set Iterator.prototype.{key}")
        if target is realm.intrinsic(ITERATOR_CLASS.prototype):
            raise type_error(Message.READ_ONLY(key=key, type="object", base="[object Object]"))
        store = set_or_throw if target.get_own_property(key) else create_data_property_or_throw
        store(target, key, value)
        return None


_declare_overridable("constructor", ITERATOR_CLASS)
_declare_overridable(TO_STRING_TAG, "Iterator")


class WrappedIterator(JSObject):
    """What Iterator.from makes of an iterator that lacks the helpers."""

    def __init__(self, prototype: JSObject, record: IteratorRecord) -> None:
        super().__init__(prototype)
        self.record = record


@ITERATOR_CLASS.method("from")
def iterator_from(realm: Realm, this: Value, source: Value) -> Value:
    record = get_iterator_flattenable(realm, source, "Iterator.from", strings=True)
    if ordinary_has_instance(realm.intrinsic(ITERATOR_CLASS), record.iterator):
        return record.iterator
    return WrappedIterator(realm.intrinsic(WRAPPER_PROTOTYPE), record)


@WRAPPER_PROTOTYPE.method("next")
def wrapped_next(realm: Realm, this: Value) -> Value:
    return require_receiver(this, WrappedIterator, "%WrapForValidIteratorPrototype%.next").record.call_next()


@WRAPPER_PROTOTYPE.method("return")
def wrapped_return(realm: Realm, this: Value) -> Value:
    iterator = require_receiver(this, WrappedIterator, "%WrapForValidIteratorPrototype%.return").record.iterator
    method = get_method(realm, iterator, "return")
    return method.call(iterator, ()) if method else iterator_result(realm, None, True)
