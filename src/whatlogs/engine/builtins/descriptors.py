"""Property descriptors as a puzzle sees them, for Object, Reflect and Proxy."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_boolean
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import described_property
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, Descriptor, Property
from whatlogs.engine.core.stacks import as_read
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.model.messages import Message


def to_property_descriptor(source: Value) -> Descriptor:
    """https://tc39.es/ecma262/#sec-topropertydescriptor"""
    if not isinstance(source, JSObject):
        raise type_error(f"Property description must be an object: {describe(source)}")
    descriptor = Descriptor(
        enumerable=_flag(source, "enumerable"),
        configurable=_flag(source, "configurable"),
        value=_field(source, "value"),
        writable=_flag(source, "writable"),
        getter=_accessor(source, "get", "Getter"),
        setter=_accessor(source, "set", "Setter"),
    )
    if descriptor.is_accessor and descriptor.is_data:
        raise type_error(Message.MIXED_DESCRIPTOR(value=describe(source)))
    return descriptor


def _field(source: JSObject, name: str) -> Value | Missing:
    return source.get(name) if source.has_property(name) else MISSING


def _flag(source: JSObject, name: str) -> bool | None:
    value = _field(source, name)
    return None if value is MISSING else to_boolean(value)


def _accessor(source: JSObject, name: str, role: str) -> JSObject | Missing | None:
    value = _field(source, name)
    if value is MISSING or value is None:
        return value
    if not is_callable(value):
        raise type_error(f"{role} must be a function: {describe(value)}")
    return value


def descriptor_of(own: Property) -> Descriptor:
    if isinstance(own, AccessorProperty):
        return Descriptor(MISSING, None, own.enumerable, own.configurable, own.getter, own.setter)
    assert isinstance(own, DataProperty)
    return Descriptor(own.value, own.writable, own.enumerable, own.configurable)


def from_property_descriptor(realm: Realm, descriptor: Descriptor) -> JSObject:
    """https://tc39.es/ecma262/#sec-frompropertydescriptor"""
    fields: dict[str, Value | Missing] = {
        "value": descriptor.value,
        "writable": MISSING if descriptor.writable is None else descriptor.writable,
        "get": descriptor.getter,
        "set": descriptor.setter,
        "enumerable": MISSING if descriptor.enumerable is None else descriptor.enumerable,
        "configurable": MISSING if descriptor.configurable is None else descriptor.configurable,
    }
    return realm.new_object({name: value for name, value in fields.items() if value is not MISSING})


def own_descriptor(realm: Realm, holder: JSObject, key: Key) -> JSObject | None:
    if (own := described_property(holder, key)) is None:
        return None
    descriptor = descriptor_of(own)
    if descriptor.value is not MISSING:
        descriptor = descriptor._replace(value=as_read(realm, key, descriptor.value))
    return from_property_descriptor(realm, descriptor)
