"""Values on one line and labelled with their kind, as Firefox's console shows them: `Object { a: 1 }`."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from whatlogs.engine.core import JSObject, Promise, Realm, Unknown, Value
from whatlogs.engine.core.arrays import TypedArray
from whatlogs.engine.core.buffers import ArrayBuffer, DataView
from whatlogs.engine.core.conversions import to_int32, to_number, to_string
from whatlogs.engine.core.costs import PREVIEW_COST, PREVIEW_KEY_COST
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.functions import BoundFunction, Function
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, PrimitiveWrapper, RegExpObject
from whatlogs.engine.core.operations import length_of_array_like, require_callable
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, Property
from whatlogs.engine.core.values import TO_STRING_TAG, Key, Symbol
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.frontend import ir
from whatlogs.hosts.console.reflection import element_runs, has_elements, is_host_object, proxy_parts, regexp_text
from whatlogs.hosts.console.text import PrintsItself, primitive_text, string_of

MOST_ITEMS = 10
LONGEST_UNCOUNTED = 2  # a list or map with more items shows how many
ESCAPES = {"\t": r"\t", "\n": r"\n", "\r": r"\r", "\\": r"\\"}
SPECIFIER = re.compile(r"%(?:%|(\d*)(?:\.(\d*))?([sdifoOc]))")
WRAPPED = {float: "Number", str: "String", bool: "Boolean", int: "BigInt", Symbol: "Symbol"}


def preview(realm: Realm, value: Value) -> str:
    realm.spend(PREVIEW_COST)
    if not isinstance(value, JSObject) or isinstance(value, Unknown | DateObject | RegExpObject):
        return _short(realm, value)
    if isinstance(value, ErrorObject):
        cause = value.get_own_property("cause")
        text = _error(realm, value)
        return f"{text}\nCaused by: {_error(realm, cause.value)}" if isinstance(cause, DataProperty) else text
    if value is realm.global_object:
        return f"Window {Unknown('location.href', printable=True).placeholder()}"
    if is_host_object(value):
        return _host_object(value)
    if value.is_proxy:
        parts = zip(("<target>", "<handler>"), proxy_parts(value) or (), strict=False)
        return _braces("Proxy", (f"{name}: {_short(realm, part)}" for name, part in parts))
    if isinstance(value, Function):
        return _function(value)
    if has_elements(value):
        return _list(realm, value)
    if isinstance(value, Collection):
        return _collection(realm, value)
    return _braces(_kind(value), _contents(realm, value))


def substitute(realm: Realm, template: str, values: deque[Value]) -> str:
    """Fills in the `%` specifiers much as C's `printf` does, removing from `values` those that it uses."""

    def replace(match: re.Match[str]) -> str:
        width, precision, letter = match.groups()
        if letter is None:
            return "%"
        if not values:
            return "undefined" if letter in "oO" else ""
        value = values.popleft()
        if letter == "c":
            return ""
        if isinstance(value, Unknown):
            return value.placeholder()
        if letter in "oO":
            return value if isinstance(value, str) else preview(realm, value)
        if letter == "s" or type(value) is int:
            return string_of(value)
        realm.spend(int(width or 0) + int(precision or 0))
        if letter == "f":
            number = to_number(value)
            text = f"{number:.{precision or 6}f}" if number - number == 0 else to_string(number)
        else:
            text = str(to_int32(value)).zfill(int(precision or 0))
        return text.rjust(int(width or 0))

    return SPECIFIER.sub(replace, template)


def _symbol(symbol: Symbol) -> str:
    description = symbol.description
    if not description or description.startswith("Symbol."):
        return str(symbol)
    return f"Symbol({_string(description)})"


def _first_items(texts: Iterable[str]) -> str:
    shown = list(islice(texts, MOST_ITEMS + 1))
    return ", ".join(shown if len(shown) <= MOST_ITEMS else [*shown[:MOST_ITEMS], "…"])


def _braces(label: str, texts: Iterable[str]) -> str:
    return f"{label} {{ {_first_items(texts)} }}"


def _counted(kind: str, count: int) -> str:
    return f"{kind}({count})" if count > LONGEST_UNCOUNTED else kind


def _list(realm: Realm, array: JSObject) -> str:
    length, kind = length_of_array_like(array), _kind(array)
    texts = [
        _property(realm, array, key) if key else f"<{places} empty slot{'s' * (places > 1)}>"
        for key, places in _first_runs(array, length)
    ]
    return (
        f"{_counted(kind, length)} [ {', '.join(texts + ['…'] * (length > MOST_ITEMS))} ]" if length else f"{kind} []"
    )


def _first_runs(array: JSObject, length: int) -> Iterator[tuple[str | None, int]]:
    left = MOST_ITEMS
    for key, places in element_runs(array, length):
        yield key, min(places, left)
        if (left := left - places) <= 0:
            return


def _collection(realm: Realm, collection: Collection) -> str:
    pairs, label = collection.entries.values(), _counted(collection.kind, len(collection.entries))
    if not pairs:
        return _short(realm, collection)
    if collection.kind.endswith("Set"):
        return f"{label} [ {_first_items(_short(realm, key) for key, _ in pairs)} ]"
    texts = (
        f"{_key(key) if isinstance(key, str) else _short(realm, key)} → {_short(realm, item)}" for key, item in pairs
    )
    return _braces(label, texts)


def _contents(realm: Realm, target: JSObject) -> Iterator[str]:
    if isinstance(target, Promise):
        yield f'<state>: "{target.state.value}"'
        if target.state is not State.PENDING:
            yield f"<{'value' if target.state is State.FULFILLED else 'reason'}>: {_short(realm, target.result)}"
    elif isinstance(target, PrimitiveWrapper):
        yield "" if type(target.primitive) is int else _short(realm, target.primitive)
    elif isinstance(target, DataView):
        yield from ("buffer: ArrayBuffer", f"byteLength: {target.byte_length}", f"byteOffset: {target.offset}")
    elif isinstance(target, ArrayBuffer):
        yield f"byteLength: {target.byte_length}"
    elif _kind(target).endswith(("Iterator", "Generator")) and not target.slots:
        yield "" if _kind(target) == "AsyncGenerator" else "constructor: Iterator()"
    else:
        yield from _properties(realm, target)


def _properties(realm: Realm, target: JSObject) -> Iterator[str]:
    keys, has_hidden = target.own_keys(), False
    realm.spend(len(keys) * PREVIEW_KEY_COST)
    for key in keys:
        own = target.get_own_property(key)
        if own and own.enumerable:
            yield f"{_key(key)}: {_property(realm, target, key)}"
        else:
            has_hidden = True
    for name, slot in (target.private or {}).items():
        if not isinstance(slot, Property):  # a field, not a method
            yield f"{name.description}: {_short(realm, slot)}"
    if has_hidden:
        yield "…"


def _property(realm: Realm, target: JSObject, key: Key) -> str:
    own = target.get_own_property(key)
    if isinstance(own, AccessorProperty):
        return " & ".join(name for name, part in (("Getter", own.getter), ("Setter", own.setter)) if part)
    return _short(realm, own.value) if isinstance(own, DataProperty) and not own.is_uninitialised else "…"


def _key(key: Key) -> str:
    if isinstance(key, Symbol):
        return _symbol(key)
    return key if re.fullmatch(r"\w+", key, re.ASCII) else _string(key)


def _short(realm: Realm, value: Value) -> str:
    """A value inside a preview."""
    if isinstance(value, str):
        return _string(value)
    if not isinstance(value, JSObject):
        return _symbol(value) if isinstance(value, Symbol) else primitive_text(value)
    if isinstance(value, Unknown):
        return value.placeholder()
    if isinstance(value, DateObject):
        text = to_string(require_callable(realm.intrinsic("Date.prototype").get("toString")).call(value, ()))
        return text if text == "Invalid Date" else f"Date {text}"
    if isinstance(value, RegExpObject):
        return regexp_text(realm, value)
    if isinstance(value, Function) and not isinstance(value, BoundFunction):
        return f"class {_name(value)}" if value.is_class else _signature(value, keyword="")
    if isinstance(value, Promise):
        return f'Promise {{ "{value.state.value}" }}'
    kind = _kind(value)
    if isinstance(value, Collection):
        return f"{kind}({len(value.entries)})" if value.entries or kind.endswith("Map") else f"{kind} []"
    if not value.is_proxy and has_elements(value):
        length, name = length_of_array_like(value), "" if kind == "Array" else kind
        return f"{name} []".lstrip() if not length else f"{name}({length})" if name else f"({length}) […]"
    if kind != "Object":
        return kind
    return "{…}" if any(isinstance(key, str) for key in value.own_keys()) else "{}"


def _string(text: str) -> str:
    quote = next((mark for mark in "\"'`" if mark not in text and not (mark == "`" and "${" in text)), '"')
    unprintable = r"[\x00-\x1f\\\x7f-\x9f\u2028\u2029]"
    escaped = re.sub(unprintable, lambda match: ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}"), text)
    return quote + escaped.replace(quote, "\\" + quote) + quote


def _error(realm: Realm, error: Value) -> str:
    if not isinstance(error, ErrorObject):
        return _short(realm, error)
    message = peek(error, "message")
    return f"{_kind(error)}: {message if isinstance(message, str) else ''}"


def _host_object(target: JSObject) -> str:
    """An element is its opening tag. Model: the properties of other objects of the host are left out."""
    tag, text = _tag(target), target.console_text() if isinstance(target, PrintsItself) else ""
    if tag == "DOMException":
        return f"{tag}: {text.partition(': ')[2]}"
    return opening[0] if (opening := re.match(r'<(?:[^">]|"[^"]*")*>', text)) else f"{tag} {{ … }}"


def _function(function: Function) -> str:
    if isinstance(function, BoundFunction):
        return "BoundFunctionObject { … }"
    if not function.is_class:
        return _signature(function, keyword="function")
    parameters = _parameters(function)
    return f"class {_name(function)} " + (f"{{ constructor({parameters}) }}" if parameters else "{}")


def _signature(function: Function, *, keyword: str) -> str:
    node = function.code.node if isinstance(function, ScriptFunction) else None
    words = ["async" * bool(node and node.is_async), keyword + "*" * bool(node and node.is_generator)]
    return " ".join([*filter(None, words), f"{_name(function)}({_parameters(function)})"])


def _name(function: Function) -> str:
    return name if isinstance(name := peek(function, "name"), str) else ""


def _parameters(function: Function) -> str:
    if not isinstance(function, ScriptFunction):
        return ""
    node = function.code.node
    targets = (*(each.target for each in node.parameters), node.rest)
    return ", ".join(each.name for each in targets if isinstance(each, ir.Identifier))


def _tag(target: JSObject) -> str:
    return tag if isinstance(tag := peek(target, TO_STRING_TAG), str) else "Object"


def _kind(target: JSObject) -> str:
    """The engine's own class of an object. A class that the puzzle declares does not count, nor does its tag."""
    if target.is_proxy:
        return "Proxy"
    if isinstance(target, BoundFunction):
        return "BoundFunctionObject"
    if isinstance(target, ErrorObject):
        return name if isinstance(name := peek(target, "name"), str) else "Error"
    if isinstance(target, PrimitiveWrapper):
        return WRAPPED[type(target.primitive)]
    if target.is_array() or target.class_name == "Arguments":
        return "Array" if target.is_array() else "Arguments"
    if isinstance(target, TypedArray):
        return target.kind
    if type(target) is JSObject:
        return next((name for name in ("Math", "JSON") if _tag(target) == name), "Object")
    return _tag(target)
