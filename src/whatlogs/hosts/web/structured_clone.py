"""Deep copies of values, for `structuredClone` and messages.

https://html.spec.whatwg.org/multipage/structured-data.html#safe-passing-of-structured-data
"""

from __future__ import annotations

from collections.abc import Mapping

from whatlogs.engine.builtins.keyed import KeyedCollection
from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.arrays import Array, TypedArray
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.buffers import ArrayBuffer, DataView, View
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import BYTES_PER_UNIT, CLONE_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import stack_overflow
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, PrimitiveWrapper, RegExpObject
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import enumerable_own_keys, to_object
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import Symbol
from whatlogs.hosts.web.dom_exception import DOMException, dom_exception_with, new_dom_exception
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import dictionary, optional, require_arguments
from whatlogs.model.limits import CALL_DEPTH
from whatlogs.model.notices import not_modelled

ERROR_KINDS = ("EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError")


def clone(
    realm: Realm,
    value: Value,
    interface_name: str,
    method: str,
    moved: Mapping[JSObject, JSObject] | None = None,
    into: Realm | None = None,
) -> Value:
    """Serializes and deserializes in one go, `into` another realm if one is given.

    `moved` has the objects that are transferred, each with what stands for it in the copy.
    """
    cloner = Cloner(realm, into or realm, interface_name, method)
    cloner.memory.update(moved or {})
    return cloner.copy(value, 0)


class Cloner:
    def __init__(self, sender: Realm, realm: Realm, interface_name: str, method: str) -> None:
        self.sender = sender
        self.realm = realm  # of the copy
        self.memory: dict[JSObject, JSObject] = {}
        self._caller = interface_name, method

    def copy(self, value: Value, depth: int) -> Value:
        self.realm.spend(CLONE_COST)
        if isinstance(value, Symbol):
            raise self._data_clone_error(value)
        if not isinstance(value, JSObject) or isinstance(value, Unknown):
            return value
        if depth > CALL_DEPTH:
            raise stack_overflow()
        if value not in self.memory:
            self.memory[value] = self._empty_copy(value)
            self._fill(self.memory[value], value, depth + 1)
        return self.memory[value]

    def _empty_copy(self, value: JSObject) -> JSObject:
        realm = self.realm
        if type(value) is JSObject or value.class_name == "Error":
            return self._error(value) if isinstance(value, ErrorObject) else realm.new_object()
        if isinstance(value, Array):
            array = realm.new_array()
            array.set("length", float(value.length), array)
            return array
        if isinstance(value, KeyedCollection) and value.kind in ("Map", "Set"):
            return KeyedCollection(realm.intrinsic(f"{value.kind}.prototype"), value.kind)
        if isinstance(value, ArrayBuffer):
            return self._buffer(value)
        if isinstance(value, View) and value.in_bounds:
            return self._view(value)
        if isinstance(value, DateObject):
            return self._construct("Date", value.time)
        if isinstance(value, RegExpObject):
            return self._construct("RegExp", value.source, value.flags)
        if isinstance(value, PrimitiveWrapper) and value.kind != "Symbol":
            return to_object(realm, value.primitive)
        if isinstance(value, DOMException):
            return dom_exception_with(realm, value.name, value.read_message())
        if value.is_callable or isinstance(value, Promise | Collection) or value is self.sender.global_object:
            raise self._data_clone_error(value)
        raise not_modelled(f"{self._caller[1]}({describe(value)})")

    def _fill(self, copy: JSObject, value: JSObject, depth: int) -> None:
        if isinstance(copy, KeyedCollection) and isinstance(value, Collection):
            for key, item in list(value.entries.values()):
                copy.put(self.copy(key, depth), self.copy(item, depth))
        elif isinstance(value, ErrorObject):
            if isinstance(cause := value.get_own_property("cause"), DataProperty):
                copy.slots["cause"] = DataProperty(self.copy(cause.value, depth))
        elif type(value) is JSObject or isinstance(value, Array):
            for name in list(enumerable_own_keys(value)):
                if value.get_own_property(name):
                    copy.create_data_property(name, self.copy(value.get(name), depth))

    def _buffer(self, buffer: ArrayBuffer) -> ArrayBuffer:
        if buffer.detached:
            raise self._failure("An ArrayBuffer is detached and could not be cloned.")
        self.realm.spend(buffer.byte_length // BYTES_PER_UNIT)
        return ArrayBuffer(self.realm.intrinsic("ArrayBuffer.prototype"), buffer.data.copy(), buffer.max_length)

    def _view(self, view: View) -> View:
        buffer = self.copy(view.buffer, 0)
        assert isinstance(buffer, ArrayBuffer)
        if isinstance(view, TypedArray):
            prototype = self.realm.intrinsic(f"{view.kind}.prototype")
            return TypedArray(prototype, view.element, buffer, view.offset, view.fixed_size)
        return DataView(self.realm.intrinsic("DataView.prototype"), buffer, view.offset, view.fixed_size)

    def _error(self, error: ErrorObject) -> JSObject:
        name, message = error.get("name"), error.get_own_property("message")
        text = to_string(message.value) if isinstance(message, DataProperty) else None
        copy = self._construct(name if isinstance(name, str) and name in ERROR_KINDS else "Error", text)
        if "stack" in copy.slots:
            copy.slots["stack"] = DataProperty(error.get("stack"))
        return copy

    def _construct(self, name: str, *arguments: Value) -> JSObject:
        constructor = self.realm.intrinsic(name)
        return constructor.construct(arguments, constructor)

    def _data_clone_error(self, value: Value) -> Throw:
        return self._failure(f"{describe(value)} could not be cloned.")

    def _failure(self, cause: str) -> Throw:
        message = web_host(self.sender).explain_failure(*self._caller, cause)
        return Throw(new_dom_exception(self.sender, "DataCloneError", message))


def structured_clone(realm: Realm, this: Value, *arguments: Value) -> Value:
    require_arguments(arguments, 1, "Window", "structuredClone")
    options = dictionary(optional(arguments, 1), "StructuredSerializeOptions", "Window", "structuredClone")
    listed = [] if (transfer := options.get("transfer")) is None else list(get_iterator(realm, transfer))
    buffers = {each for each in listed if isinstance(each, ArrayBuffer) and not each.detached}
    if len(buffers) != len(listed):
        raise not_modelled("structuredClone(value, { transfer })")
    copy = clone(realm, arguments[0], "Window", "structuredClone")
    for buffer in buffers:
        buffer.detach()
    return copy


STRUCTURED_CLONE = FunctionBlueprint("structuredClone", structured_clone, 1)
