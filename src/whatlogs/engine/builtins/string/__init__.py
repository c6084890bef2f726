"""The `String` class: https://tc39.es/ecma262/#sec-string-objects"""

from collections.abc import Callable, Iterator

from whatlogs.engine.builtins.indices import clamped_index, existing_index, relative_index
from whatlogs.engine.builtins.iterator import native_iterator_prototype
from whatlogs.engine.builtins.string import searching, unicode
from whatlogs.engine.builtins.string.text import CODE_POINT, concatenate, reserve, this_text
from whatlogs.engine.builtins.this_values import this_primitive
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_integer_or_infinity, to_length, to_number, to_string, to_uint32
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error
from whatlogs.engine.core.instances import StringObject
from whatlogs.engine.core.iteration import NativeIterator
from whatlogs.engine.core.numbers import INFINITY, NAN, WHITE_SPACE
from whatlogs.engine.core.operations import get_prototype_from_constructor, length_of_array_like, to_object
from whatlogs.engine.core.values import ITERATOR, Symbol
from whatlogs.model.messages import Message
from whatlogs.model.utf16 import join_pairs, to_units

STRING = ClassBlueprint("String", allocate_prototype=lambda realm, parent: StringObject(parent, ""))
METHODS = STRING.prototype
ITERATOR_KIND = "String Iterator"
ITERATOR_PROTOTYPE = native_iterator_prototype(ITERATOR_KIND)


@STRING.constructor(length=1, callable=True)
def construct(realm: Realm, new_target: JSObject | None, value: Value = "") -> Value:
    if new_target is None:
        return str(value) if isinstance(value, Symbol) else to_string(value)
    text = to_string(value)
    return StringObject(get_prototype_from_constructor(realm, new_target, METHODS), text)


@STRING.method("fromCharCode", length=1)
def from_char_code(realm: Realm, this: Value, *codes: Value) -> Value:
    return concatenate(realm, (chr(to_uint32(code) & 0xFFFF) for code in codes))


@STRING.method("fromCodePoint", length=1)
def from_code_point(realm: Realm, this: Value, *codes: Value) -> Value:
    def character(code: Value) -> str:
        number = to_number(code)
        if not (number.is_integer() and 0 <= number <= 0x10FFFF):
            raise range_error(f"Invalid code point {describe(code)}")
        return to_units(chr(int(number)))

    return concatenate(realm, map(character, codes))


@STRING.method("raw")
def raw(realm: Realm, this: Value, template: Value, *substitutions: Value) -> Value:
    literals = to_object(realm, to_object(realm, template).get("raw"))

    def parts() -> Iterator[str]:
        for index in range(length_of_array_like(literals)):
            if 0 < index <= len(substitutions):
                yield to_string(substitutions[index - 1])
            yield to_string(literals.get(str(index)))

    return concatenate(realm, parts())


@METHODS.method("toString")
def to_string_(realm: Realm, this: Value) -> Value:
    return this_primitive(this, str, "toString")


@METHODS.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this_primitive(this, str, "valueOf")


@METHODS.method("at")
def at(realm: Realm, this: Value, position: Value) -> Value:
    text = this_text(this, "at")
    index = existing_index(position, len(text))
    return None if index is None else text[index]


def _units_at(text: str, position: Value, count: int) -> str:
    index = to_integer_or_infinity(position)
    return text[int(index) : int(index) + count] if 0 <= index < len(text) else ""


@METHODS.method("charAt")
def char_at(realm: Realm, this: Value, position: Value) -> Value:
    return _units_at(this_text(this, "charAt"), position, 1)


@METHODS.method("charCodeAt")
def char_code_at(realm: Realm, this: Value, position: Value) -> Value:
    unit = _units_at(this_text(this, "charCodeAt"), position, 1)
    return float(ord(unit)) if unit else NAN


@METHODS.method("codePointAt")
def code_point_at(realm: Realm, this: Value, position: Value) -> Value:
    units = _units_at(this_text(this, "codePointAt"), position, 2)
    return float(ord(join_pairs(units)[0])) if units else None


@METHODS.method("concat", length=1)
def concat(realm: Realm, this: Value, *others: Value) -> Value:
    return concatenate(realm, [this_text(this, "concat"), *map(to_string, others)])


def _cut(realm: Realm, text: str, start: int, stop: int) -> str:
    reserve(realm, max(stop - start, 0))
    return text[start:stop]


@METHODS.method("slice")
def slice_(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    text = this_text(this, "slice")
    return _cut(realm, text, relative_index(start, len(text)), relative_index(end, len(text), len(text)))


@METHODS.method("substring")
def substring(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    text = this_text(this, "substring")
    return _cut(realm, text, *sorted((clamped_index(start, len(text)), clamped_index(end, len(text), len(text)))))


@METHODS.method("substr")
def substr(realm: Realm, this: Value, start: Value, length: Value) -> Value:
    text = this_text(this, "substr")
    first = relative_index(start, len(text))
    return _cut(realm, text, first, first + clamped_index(length, len(text) - first, len(text) - first))


@METHODS.method("repeat")
def repeat(realm: Realm, this: Value, count: Value) -> Value:
    text, times = this_text(this, "repeat"), to_integer_or_infinity(count)
    if not 0 <= times < INFINITY:
        limit = "non-negative" if times < 0 else "less than infinity and not overflow maximum string size"
        raise range_error(Message.REPEAT_COUNT(value=describe(count), limit=limit))
    reserve(realm, len(text) * times)
    return text and text * int(times)


def _declare_pad(name: str, *, at_start: bool) -> None:
    @METHODS.method(name, length=1)
    def pad(realm: Realm, this: Value, length: Value, filler: Value) -> Value:
        text = this_text(this, name)
        missing = to_length(length) - len(text)
        if missing <= 0 or not (unit := " " if filler is None else to_string(filler)):
            return text
        reserve(realm, len(text) + missing)
        padding = (unit * (missing // len(unit) + 1))[:missing]
        return padding + text if at_start else text + padding


def _declare_trim(name: str, strip: Callable[[str, str], str]) -> None:
    @METHODS.method(name)
    def trim(realm: Realm, this: Value) -> Value:
        text = this_text(this, name)
        reserve(realm, len(text))
        return strip(text, WHITE_SPACE)


@METHODS.method(ITERATOR)
def iterate(realm: Realm, this: Value) -> Value:
    characters = (found[0] for found in CODE_POINT.finditer(this_text(this, "[Symbol.iterator]")))
    return NativeIterator(realm.intrinsic(ITERATOR_PROTOTYPE), ITERATOR_KIND, characters)


_declare_pad("padStart", at_start=True)
_declare_pad("padEnd", at_start=False)
_declare_trim("trim", str.strip)
_declare_trim("trimStart", str.lstrip)
_declare_trim("trimEnd", str.rstrip)
METHODS.alias("trimLeft", "trimStart")
METHODS.alias("trimRight", "trimEnd")
METHODS.include(searching.METHODS, unicode.METHODS)
