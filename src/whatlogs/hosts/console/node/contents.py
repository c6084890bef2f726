"""What `util.inspect` shows of one object: its heading, its properties and whether it has items."""

from itertools import islice

from whatlogs.engine.core import JSObject, Promise, Realm
from whatlogs.engine.core.arrays import TypedArray
from whatlogs.engine.core.buffers import ArrayBuffer, DataView
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.instances import Collection
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.operations import length_of_array_like
from whatlogs.engine.core.properties import DataProperty, Property, UnmodelledProperty
from whatlogs.engine.core.values import Key, Value
from whatlogs.hosts.console.node import headings
from whatlogs.hosts.console.node.errors import error_keys
from whatlogs.hosts.console.node.global_object import global_properties
from whatlogs.hosts.console.node.identity import Identity
from whatlogs.hosts.console.node.layout import Heading
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.reflection import (
    entries_of,
    has_elements,
    is_builtin_prototype,
    is_host_object,
    named_keys,
    prototype_chain,
)

PROTOTYPES_SHOWN = 3


def shows_unmodelled_state(realm: Realm, target: JSObject, identity: Identity, options: Options) -> bool:
    """Whether the real object would show something that our model of it lacks."""
    if options.style.is_known_for_plain_data_only and not _is_plain_data(realm, target, identity, options):
        return True
    if is_host_object(target):  # an exotic one lists its own fields
        return not (isinstance(target, ExoticObject) or headings.is_error(realm, target))
    if isinstance(target, TypedArray):
        return options.show_hidden
    is_plain = type(target) is JSObject and identity == ("Object", "")
    return is_plain and any(isinstance(slot, UnmodelledProperty) for slot in target.slots.values())


def _is_plain_data(realm: Realm, target: JSObject, identity: Identity, options: Options) -> bool:
    """Whether Node 18 to 24 are known to print it alike."""
    if isinstance(target, Collection) and (entries := entries_of(target)):
        return len(entries.pairs) <= options.max_array_length and identity.tag == identity.constructor
    name = identity.constructor or ""
    has_tag_in_name = identity.tag not in ("", name) and identity.tag in name
    is_of_node = (is_host_object(target) and not headings.is_error(realm, target)) or "_events" in target.slots
    is_special = isinstance(target, ArrayBuffer | DataView) or (target.is_callable and name == "Object")
    return not (has_tag_in_name or is_of_node or is_special or target is realm.global_object)


def outline(
    realm: Realm, target: JSObject, identity: Identity, indent: int, options: Options
) -> tuple[Heading, dict[Key, Property]]:
    keys = named_keys(target, hidden=options.show_hidden)
    if has_elements(target):
        heading = headings.list_heading(target, identity, options)
    elif (entries := entries_of(target)) is not None:
        heading = headings.collection_heading(target, entries, identity, options)
    else:
        heading = headings.object_heading(realm, target, identity, indent, options)
        if heading.base and headings.is_error(realm, target):
            keys = error_keys(target, keys, options)
    if target is realm.global_object and options.style.looks_past_own_keys:
        return heading, global_properties(realm)
    properties = _measures(target, options) | {key: own for key in keys if (own := target.get_own_property(key))}
    if options.show_hidden and options.style.looks_past_own_keys:
        _add_inherited(target, properties)
    return heading, properties


def _measures(target: JSObject, options: Options) -> dict[Key, Property]:
    """The inherited getters of a buffer or a DataView, which Node calls and shows."""
    values: dict[Key, Value] = {}
    if isinstance(target, ArrayBuffer | DataView):
        values["byteLength"] = float(target.byte_length)
    if isinstance(target, DataView):
        values.update({"byteOffset": float(target.offset) if target.in_bounds else None, "buffer": target.buffer})
    return {key: DataProperty(value, enumerable=not options.style.labels_in_detail) for key, value in values.items()}


def has_items(target: JSObject) -> bool:
    if has_elements(target):
        return length_of_array_like(target) > 0
    if isinstance(target, Collection):
        return bool(target.entries) or target.kind.startswith("Weak")
    return isinstance(target, Promise) or entries_of(target) is not None


def _add_inherited(target: JSObject, properties: dict[Key, Property]) -> None:
    """`showHidden` also lists what the puzzle's own prototypes hold, apart from methods."""
    for holder in islice(prototype_chain(target.get_prototype_of()), PROTOTYPES_SHOWN):
        if is_builtin_prototype(holder):
            return
        for key in holder.own_keys():
            own = holder.get_own_property(key)
            if own and key != "constructor" and not (isinstance(own, DataProperty) and is_callable(own.value)):
                properties.setdefault(key, own)
