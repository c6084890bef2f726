"""Reads the keys, elements and entries of objects for the formatters."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from whatlogs.engine.builtins import GLOBALS
from whatlogs.engine.builtins.keyed import CollectionIterator
from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array, TypedArray
from whatlogs.engine.core.conversions import is_callable, to_string
from whatlogs.engine.core.costs import LINK_COST
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.instances import Collection, StringObject
from whatlogs.engine.core.operations import enumerable_own_keys
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import MISSING, TO_PRIMITIVE, Key, array_index
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.engine.builtins.proxy import Proxy


class Entries(NamedTuple):
    """What a Map or Set holds, or what an iterator over one has left. Unless `paired`, only the values count."""

    pairs: list[tuple[Value, Value]]
    paired: bool


def proxy_parts(target: JSObject) -> tuple[JSObject, JSObject] | None:
    """A proxy's target and handler, or None if it is revoked."""
    proxy = cast("Proxy", target)
    return (proxy.target, proxy.handler) if proxy.handler else None


def is_host_object(target: JSObject) -> bool:
    """Whether a host keeps the object's state in Python, where the real one may have properties to show."""
    return type(target).__module__.startswith("whatlogs.hosts.")


def own_constructor(holder: JSObject) -> JSObject | None:
    own = holder.get_own_property("constructor")
    constructor = own.value if isinstance(own, DataProperty) else None
    return constructor if is_callable(constructor) else None


def prototype_chain(target: JSObject | None) -> Iterator[JSObject]:
    while target is not None:
        charge(LINK_COST)
        yield target
        target = target.get_prototype_of()


def is_builtin_prototype(holder: JSObject) -> bool:
    constructor = own_constructor(holder)
    return constructor is not None and constructor.get("name") in GLOBALS


def has_builtin_to_string(target: JSObject) -> bool:
    if target.is_proxy:
        parts = proxy_parts(target)
        return parts is None or has_builtin_to_string(parts[0])
    methods = [key for key in ("toString", TO_PRIMITIVE) if is_callable(target.get(key))]
    for holder in prototype_chain(target):
        if any(holder.get_own_property(key) for key in methods):
            return holder is not target and is_builtin_prototype(holder)
    return True


def has_elements(target: JSObject) -> bool:
    return target.is_array() or isinstance(target, TypedArray)


def named_keys(target: JSObject, *, hidden: bool) -> list[Key]:
    """Own keys, without the indices of an array or a string."""
    if isinstance(target, Array | TypedArray):
        keys = [key for key in JSObject.own_keys(target) if array_index(key) is None]
        if hidden:
            return ["length", *keys]
        return [key for key in keys if (own := target.get_own_property(key)) and own.enumerable]
    keys = target.own_keys() if hidden else list(enumerable_own_keys(target, symbols=True))
    if target.is_array():
        return [key for key in keys if array_index(key) is None]
    return keys[len(target.text) :] if isinstance(target, StringObject) else keys


def _filled_indices(array: Array) -> Iterator[int]:
    for index, item in enumerate(array.items):
        if item is MISSING:
            charge(1)
        else:
            yield index


def element_runs(array: JSObject, length: int) -> Iterator[tuple[str | None, int]]:
    """The key of each element, or None for a run of holes, with the number of places that it takes."""
    if isinstance(array, Array) and array.dense:
        indices = _filled_indices(array)
    elif isinstance(array, TypedArray):
        indices = iter(range(length))
    else:
        indices = (index for key in array.own_keys() if (index := array_index(key)) is not None)
    reached = 0
    for index in indices:
        if index > reached:
            yield None, index - reached
        yield str(index), 1
        reached = index + 1
    if length > reached:
        yield None, length - reached


def entries_of(target: JSObject) -> Entries | None:
    if isinstance(target, Collection) and target.kind in ("Map", "Set"):
        return Entries(list(target.entries.values()), paired=target.kind == "Map")
    if isinstance(target, CollectionIterator):
        pairs = [(key, key if target.part == "keys" else value) for key, value in target.remaining()]
        return Entries(pairs, paired=target.part == "entries")
    return None


def regexp_text(realm: Realm, regexp: JSObject) -> str:
    prototype = realm.intrinsic("RegExp.prototype")
    return f"/{to_string(prototype.get('source', regexp))}/{to_string(prototype.get('flags', regexp))}"
