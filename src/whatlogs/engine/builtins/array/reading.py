"""The methods that search an array, turn it into text or iterate over it."""

from collections.abc import Callable, Iterator

from whatlogs.engine.builtins.array.elements import Elements, elements_of
from whatlogs.engine.builtins.indices import existing_index, relative_index
from whatlogs.engine.builtins.iterator import native_iterator_prototype
from whatlogs.engine.builtins.object_prototype import object_to_string
from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import check_string_size, is_callable, to_integer_or_infinity, to_string
from whatlogs.engine.core.costs import COPIED_PER_UNIT, JOINED_ITEM_COST
from whatlogs.engine.core.iteration import NativeIterator
from whatlogs.engine.core.operations import invoke, length_of_array_like, to_object
from whatlogs.engine.core.operators import is_strictly_equal, same_value_zero
from whatlogs.engine.core.values import MISSING, Missing

METHODS = Blueprint("Array.prototype")
ITERATOR_KIND = "Array Iterator"
ITERATOR_PROTOTYPE = native_iterator_prototype(ITERATOR_KIND)

_being_joined: set[JSObject] = set()


@METHODS.method("at")
def at(realm: Realm, this: Value, position: Value) -> Value:
    array = elements_of(realm, this)
    index = existing_index(position, array.length)
    return None if index is None else array.get(index)


@METHODS.method("includes", length=1)
def includes(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    array = elements_of(realm, this)
    return any(same_value_zero(array.get(index), wanted) for index in _indices_from(array, start))


@METHODS.method("indexOf", length=1)
def index_of(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    array = elements_of(realm, this, "indexOf")
    return _search(array, wanted, _indices_from(array, start))


@METHODS.method("lastIndexOf")
def last_index_of(realm: Realm, this: Value, wanted: Value, start: Value | Missing = MISSING) -> Value:
    array = elements_of(realm, this)
    index = -1 if start is MISSING or not array.length else to_integer_or_infinity(start)
    last = max(array.length + index, -1) if index < 0 else min(index, array.length - 1)
    return _search(array, wanted, range(int(last), -1, -1))


def _indices_from(array: Elements, start: Value) -> range:
    return range(relative_index(start, array.length) if array.length else 0, array.length)


def _search(array: Elements, wanted: Value, indices: range) -> float:
    return next((float(index) for index, item in array.present(indices) if is_strictly_equal(item, wanted)), -1.0)


@METHODS.method("join")
def join(realm: Realm, this: Value, separator: Value) -> Value:
    array = elements_of(realm, this)
    return _join(array, "," if separator is None else to_string(separator), to_string)


@METHODS.method("toLocaleString")
def to_locale_string(realm: Realm, this: Value, locales: Value = None, options: Value = None) -> Value:
    array = elements_of(realm, this)
    return _join(array, ",", lambda item: to_string(invoke(realm, item, "toLocaleString", locales, options)))


def _join(array: Elements, separator: str, show: Callable[[Value], str]) -> str:
    """Joins the elements. As in every engine, an array that contains itself shows as nothing there."""
    if array.target in _being_joined:
        return ""
    size = len(separator) * (array.length - 1)
    check_string_size(size)
    plain = array.plain()
    if plain and plain[0] is MISSING and plain.count(MISSING) == len(plain):  # Array(n).join(text)
        array.realm.spend(array.length)
        return separator * (array.length - 1)
    parts = []
    _being_joined.add(array.target)
    try:
        for index in range(array.length):
            item = array.get(index)
            parts.append("" if item is None or item is NULL else show(item))
            size += len(parts[-1])
            check_string_size(size)
    finally:
        _being_joined.remove(array.target)
    array.realm.spend(array.length * JOINED_ITEM_COST + max(size, 0) // COPIED_PER_UNIT)
    return separator.join(parts)


@METHODS.method("toString")
def to_string_(realm: Realm, this: Value) -> Value:
    target = to_object(realm, this)
    method = target.get("join")
    return method.call(target, ()) if is_callable(method) else object_to_string(realm, target)


def _iterator(realm: Realm, this: Value, select: Callable[[Elements, int], Value]) -> Value:
    array = Elements(realm, to_object(realm, this), 0)

    def walk() -> Iterator[Value]:
        index = 0
        while index < length_of_array_like(array.target):
            yield select(array, index)
            index += 1

    return NativeIterator(realm.intrinsic(ITERATOR_PROTOTYPE), ITERATOR_KIND, walk())


@METHODS.method("keys")
def keys(realm: Realm, this: Value) -> Value:
    return _iterator(realm, this, lambda array, index: float(index))


@METHODS.method("entries")
def entries(realm: Realm, this: Value) -> Value:
    return _iterator(realm, this, lambda array, index: realm.new_array((float(index), array.get(index))))


VALUES = FunctionBlueprint("Array.prototype.values", lambda realm, this: _iterator(realm, this, Elements.get))
