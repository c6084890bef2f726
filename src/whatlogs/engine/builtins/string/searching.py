"""The methods that look for a string or hand over to a regular expression."""

from collections.abc import Iterator

from whatlogs.engine.builtins.indices import clamped_index
from whatlogs.engine.builtins.string.text import concatenate, get_substitution, require_coercible, this_text
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean, to_number, to_string, to_uint32
from whatlogs.engine.core.costs import COPIED_PER_UNIT, SCANNED_PER_UNIT
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import RegExpObject
from whatlogs.engine.core.operations import get_method, invoke
from whatlogs.engine.core.values import MATCH, MATCH_ALL, MAX_ARRAY_LENGTH, REPLACE, SEARCH, SPLIT, Symbol
from whatlogs.model.messages import Message

METHODS = Blueprint("String.prototype")


def is_regexp(value: Value) -> bool:
    """https://tc39.es/ecma262/#sec-isregexp"""
    if not isinstance(value, JSObject):
        return False
    matcher = value.get(MATCH)
    return isinstance(value, RegExpObject) if matcher is None else to_boolean(matcher)


def _operands(this: Value, wanted: Value, method: str) -> tuple[str, str]:
    text = this_text(this, method)
    if is_regexp(wanted):
        raise type_error(f"First argument to String.prototype.{method} must not be a regular expression")
    return text, to_string(wanted)


def _find(realm: Realm, text: str, wanted: str, start: int) -> int:
    found = text.find(wanted, start)
    realm.spend(max((len(text) if found < 0 else found) - start, 0) // COPIED_PER_UNIT)
    return found


@METHODS.method("includes", length=1)
def includes(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    text, part = _operands(this, wanted, "includes")
    return _find(realm, text, part, clamped_index(start, len(text))) >= 0


@METHODS.method("startsWith", length=1)
def starts_with(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    text, part = _operands(this, wanted, "startsWith")
    return text.startswith(part, clamped_index(start, len(text)))


@METHODS.method("endsWith", length=1)
def ends_with(realm: Realm, this: Value, wanted: Value, end: Value) -> Value:
    text, part = _operands(this, wanted, "endsWith")
    return text.endswith(part, 0, clamped_index(end, len(text), len(text)))


@METHODS.method("indexOf", length=1)
def index_of(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    text = this_text(this, "indexOf")
    return float(_find(realm, text, to_string(wanted), clamped_index(start, len(text))))


@METHODS.method("lastIndexOf", length=1)
def last_index_of(realm: Realm, this: Value, wanted: Value, start: Value) -> Value:
    text, part, position = this_text(this, "lastIndexOf"), to_string(wanted), to_number(start)
    last = clamped_index(position, len(text)) if position == position else len(text)
    realm.spend(last // COPIED_PER_UNIT)
    return float(text.rfind(part, 0, last + len(part)))


def _delegate(realm: Realm, this: Value, method: str, pattern: Value, symbol: Symbol) -> JSObject | None:
    """The pattern's own way to do `method`, if it has one."""
    require_coercible(this, method)
    if not isinstance(pattern, JSObject):
        return None
    if method.endswith("All") and is_regexp(pattern):
        flags = pattern.get("flags")
        if is_nullish(flags) or "g" not in to_string(flags):
            raise type_error(Message.NOT_GLOBAL_REGEXP(method=method))
    return get_method(realm, pattern, symbol)


def _declare_match(name: str, symbol: Symbol, flags: str) -> None:
    @METHODS.method(name)
    def match(realm: Realm, this: Value, pattern: Value) -> Value:
        if method := _delegate(realm, this, name, pattern, symbol):
            return method.call(pattern, (this,))
        text, constructor = to_string(this), realm.intrinsic("RegExp")
        regexp = constructor.construct(("" if pattern is None else to_string(pattern), flags), constructor)
        return invoke(realm, regexp, symbol, text)


def _declare_replace(name: str, *, every: bool) -> None:
    @METHODS.method(name)
    def replace(realm: Realm, this: Value, pattern: Value, replacement: Value) -> Value:
        if method := _delegate(realm, this, name, pattern, REPLACE):
            return method.call(pattern, (this, replacement))
        text, wanted = to_string(this), to_string(pattern)
        replacer = replacement if is_callable(replacement) else to_string(replacement)
        return concatenate(realm, _replaced(realm, text, wanted, replacer, every))


def _replaced(realm: Realm, text: str, wanted: str, replacer: JSObject | str, every: bool) -> Iterator[str]:
    end, position = 0, _find(realm, text, wanted, 0)
    while position >= 0:
        yield text[end:position]
        if isinstance(replacer, str):
            yield get_substitution(realm, replacer, text, position, [wanted], None)
        else:
            yield to_string(replacer.call(None, (wanted, float(position), text)))
        end = position + len(wanted)
        position = _find(realm, text, wanted, max(end, position + 1)) if every else -1
    yield text[end:]


@METHODS.method("split")
def split(realm: Realm, this: Value, separator: Value, limit: Value) -> Value:
    if method := _delegate(realm, this, "split", separator, SPLIT):
        return method.call(separator, (this, limit))
    text, most = to_string(this), MAX_ARRAY_LENGTH if limit is None else to_uint32(limit)
    wanted = to_string(separator)
    if separator is None:
        return realm.new_array([text][:most])
    count = min(text.count(wanted) + 1 if wanted else len(text), most)
    check_array_size(count)
    realm.spend(count + len(text) // SCANNED_PER_UNIT)
    return realm.new_array((text.split(wanted, count) if wanted else text)[:count])


_declare_match("match", MATCH, "")
_declare_match("matchAll", MATCH_ALL, "g")
_declare_match("search", SEARCH, "")
_declare_replace("replace", every=False)
_declare_replace("replaceAll", every=True)
