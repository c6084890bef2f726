"""The label and brackets that `util.inspect` puts around an object's entries, such as `Map(2) {` and `}`."""

import math
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Realm
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.describe import constructor_name
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, PrimitiveWrapper, RegExpObject
from whatlogs.engine.core.iteration import NativeIterator
from whatlogs.engine.core.operations import length_of_array_like
from whatlogs.hosts.console.node.errors import error_heading
from whatlogs.hosts.console.node.identity import Identity
from whatlogs.hosts.console.node.layout import Heading
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.node.strings import string_text
from whatlogs.hosts.console.reflection import Entries, prototype_chain, regexp_text
from whatlogs.hosts.console.text import primitive_text, string_of
from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.engine.builtins.date import formats as date_formats
else:
    date_formats = lazy_module("engine.builtins.date.formats")


def is_error(realm: Realm, target: JSObject) -> bool:
    if isinstance(target, ErrorObject):
        return True
    parent = target.get_prototype_of()
    return parent is not realm.object_prototype and realm.intrinsic("Error.prototype") in prototype_chain(parent)


def list_heading(array: JSObject, identity: Identity, options: Options) -> Heading:
    size = f"({length_of_array_like(array)})" if options.style.labels_in_detail else ""
    return Heading("", "[" if identity == ("Array", "") else _before(identity.label("Array", size), "["), "]")


def collection_heading(target: JSObject, entries: Entries, identity: Identity, options: Options) -> Heading:
    is_detailed = options.style.labels_in_detail
    if isinstance(target, NativeIterator):
        kind = target.kind.replace("Iterator", "Entries") if entries.paired and is_detailed else target.kind
        return Heading("", f"[{kind}] {{")
    assert isinstance(target, Collection)
    return Heading("", _before(identity.label(target.kind, f"({len(entries.pairs)})" if is_detailed else ""), "{"))


def object_heading(realm: Realm, target: JSObject, identity: Identity, indent: int, options: Options) -> Heading:
    if target.is_callable and (options.style.labels_in_detail or identity.constructor != "Object"):
        return Heading((_function if options.style.labels_in_detail else _brief_function)(target, identity))
    if identity.constructor == "Object":
        if target.class_name == "Arguments":
            return Heading("", "[Arguments] {")
        return Heading("", _before(identity.label("Object"), "{") if identity.tag else "{")
    if isinstance(target, RegExpObject):
        return Heading(_after_subclass(regexp_text(realm, target), "RegExp", identity, options))
    if isinstance(target, DateObject):
        text = "Invalid Date" if math.isnan(target.time) else date_formats.iso_string(target.time)
        return Heading(_after_subclass(text, "Date", identity, options))
    if isinstance(target, PrimitiveWrapper):
        return Heading(_boxed(target, identity, indent, options))
    if is_error(realm, target):
        return Heading(error_heading(target, identity, indent, options))
    return Heading("", _before(plain_label(target, identity, options), "{"))


def plain_label(target: JSObject, identity: Identity, options: Options) -> str:
    if identity.constructor is not None or not options.style.labels_in_detail:
        return identity.label("Object")
    if identity.tag == "Module":
        return identity.label("Module")
    return identity.label("Array" if target.is_array() else constructor_name(target))


def too_deep(target: JSObject, identity: Identity, options: Options) -> str:
    if not options.style.labels_in_detail:
        return f"[{identity.constructor or identity.tag or 'Object'}]"
    label = plain_label(target, identity, options)
    return label if identity.constructor is None else f"[{label}]"


def _before(label: str, brace: str) -> str:
    return f"{label} {brace}" if label else brace


def _after_subclass(text: str, kind: str, identity: Identity, options: Options) -> str:
    label = identity.label(kind)
    return text if label == kind or not options.style.labels_in_detail else f"{label} {text}"


def _boxed(wrapper: PrimitiveWrapper, identity: Identity, indent: int, options: Options) -> str:
    value = wrapper.primitive
    text = string_text(value, indent, options) if isinstance(value, str) else primitive_text(value)
    if not options.style.labels_in_detail:
        return f"[{wrapper.kind}: {text}]"
    subclass = "" if identity.constructor == wrapper.kind else f" ({identity.constructor or 'null prototype'})"
    return f"[{wrapper.kind}{subclass}: {text}]{identity.tag_suffix()}"


def _function(function: JSObject, identity: Identity) -> str:
    kind = "Function"
    if isinstance(function, Function):
        if function.is_class:
            return _class(function, identity)
        kind = ("Async" if function.is_async else "") + ("Generator" if function.is_generator else "") + kind
    name = function.get("name")
    text = kind + (" (null prototype)" if identity.constructor is None else "")
    text += " (anonymous)" if name == "" else f": {primitive_text(name)}"
    subclass = "" if identity.constructor in (kind, None) else f" {identity.constructor}"
    return f"[{text}]{subclass}{identity.tag_suffix()}"


def _class(function: JSObject, identity: Identity) -> str:
    name = function.get("name") if function.get_own_property("name") else None
    text = f"class {string_of(name) if to_boolean(name) else '(anonymous)'}"
    if identity.constructor not in ("Function", None):
        text += f" [{identity.constructor}]"
    parent = function.get_prototype_of()
    parent_name = parent.get("name") if parent else "[null prototype]"
    return f"[{text}{identity.tag_suffix()}{f' extends {string_of(parent_name)}' if to_boolean(parent_name) else ''}]"


def _brief_function(function: JSObject, identity: Identity) -> str:
    kind, name = identity.constructor or identity.tag or "Function", function.get("name")
    return f"[{kind}: {name}]" if name and isinstance(name, str) else f"[{kind}]"
