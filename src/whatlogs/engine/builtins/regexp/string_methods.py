"""What the methods of strings hand over to a regular expression."""

import sys
from collections.abc import Iterator
from itertools import islice

from whatlogs.engine.builtins.indices import clamped_index
from whatlogs.engine.builtins.iterator import native_iterator_prototype
from whatlogs.engine.builtins.regexp.execution import builtin_exec, matcher_of, regexp_exec
from whatlogs.engine.builtins.string.text import concatenate, get_substitution
from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_length, to_string, to_uint32
from whatlogs.engine.core.costs import MATCH_COST, SUBSTITUTION_COST
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.instances import RegExpObject
from whatlogs.engine.core.iteration import NativeIterator
from whatlogs.engine.core.operations import (
    length_of_array_like,
    require_receiver,
    set_or_throw,
    species_constructor,
    to_object,
)
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import MATCH, MATCH_ALL, MAX_ARRAY_LENGTH, REPLACE, SEARCH, SPLIT
from whatlogs.model.utf16 import join_pairs

METHODS = Blueprint("RegExp.prototype")
ITERATOR_KIND = "RegExp String Iterator"
ITERATOR_PROTOTYPE = native_iterator_prototype(ITERATOR_KIND)


def _operands(this: Value, subject: Value, method: str) -> tuple[JSObject, str]:
    return require_receiver(this, JSObject, f"RegExp.prototype.@@{method}"), to_string(subject)


def _advance(text: str, index: int, flags: str) -> int:
    """https://tc39.es/ecma262/#sec-advancestringindex"""
    pair = text[index : index + 2]
    return index + (2 if ("u" in flags or "v" in flags) and len(join_pairs(pair)) < len(pair) else 1)


def _matches(realm: Realm, regexp: JSObject, text: str, flags: str) -> Iterator[tuple[JSObject, str]]:
    """The results of a global search, each with the text that it matched."""
    while result := regexp_exec(realm, regexp, text):
        realm.spend(MATCH_COST)
        if not (matched := to_string(result.get("0"))):
            set_or_throw(regexp, "lastIndex", float(_advance(text, to_length(regexp.get("lastIndex")), flags)))
        yield result, matched


def _results(realm: Realm, regexp: JSObject, text: str, flags: str) -> Iterator[JSObject]:
    if "g" in flags:
        yield from (result for result, _ in _matches(realm, regexp, text, flags))
    elif result := regexp_exec(realm, regexp, text):
        yield result


@METHODS.method(MATCH)
def match(realm: Realm, this: Value, subject: Value) -> Value:
    regexp, text = _operands(this, subject, "match")
    flags = to_string(regexp.get("flags"))
    if "g" not in flags:
        return regexp_exec(realm, regexp, text) or NULL
    set_or_throw(regexp, "lastIndex", 0.0)
    found = [matched for _, matched in _matches(realm, regexp, text, flags)]
    return realm.new_array(found) if found else NULL


@METHODS.method(MATCH_ALL)
def match_all(realm: Realm, this: Value, subject: Value) -> Value:
    regexp, text = _operands(this, subject, "matchAll")
    constructor = species_constructor(regexp, realm.intrinsic("RegExp"))
    flags = to_string(regexp.get("flags"))
    copy = constructor.construct((regexp, flags), constructor)
    set_or_throw(copy, "lastIndex", float(to_length(regexp.get("lastIndex"))))
    return NativeIterator(realm.intrinsic(ITERATOR_PROTOTYPE), ITERATOR_KIND, _results(realm, copy, text, flags))


@METHODS.method(SEARCH)
def search(realm: Realm, this: Value, subject: Value) -> Value:
    regexp, text = _operands(this, subject, "search")
    if not same_value(previous := regexp.get("lastIndex"), 0.0):
        set_or_throw(regexp, "lastIndex", 0.0)
    result = regexp_exec(realm, regexp, text)
    if not same_value(regexp.get("lastIndex"), previous):
        set_or_throw(regexp, "lastIndex", previous)
    return result.get("index") if result else -1.0


@METHODS.method(REPLACE)
def replace(realm: Realm, this: Value, subject: Value, replacement: Value) -> Value:
    regexp, text = _operands(this, subject, "replace")
    replacer = replacement if is_callable(replacement) else to_string(replacement)
    flags = to_string(regexp.get("flags"))
    if "g" in flags:
        set_or_throw(regexp, "lastIndex", 0.0)
    return concatenate(realm, _replaced(realm, text, list(_results(realm, regexp, text, flags)), replacer))


def _captures(realm: Realm, result: JSObject, count: int) -> Iterator[Value]:
    realm.spend(count * SUBSTITUTION_COST)
    return (result.get(str(index)) for index in range(1, count))


def _replaced(realm: Realm, text: str, results: list[JSObject], replacer: JSObject | str) -> Iterator[str]:
    end = 0
    for result in results:
        count, matched = length_of_array_like(result), to_string(result.get("0"))
        position = clamped_index(result.get("index"), len(text))
        captures = [
            matched,
            *(None if group is None else to_string(group) for group in _captures(realm, result, count)),
        ]
        groups = result.get("groups")
        if isinstance(replacer, str):
            named = None if groups is None else to_object(realm, groups)
            replacement = get_substitution(realm, replacer, text, position, captures, named)
        else:
            arguments = [*captures, float(position), text, *(() if groups is None else (groups,))]
            replacement = to_string(replacer.call(None, arguments))
        if position >= end:
            yield text[end:position] + replacement
            end = position + len(matched)
    yield text[end:]


@METHODS.method(SPLIT)
def split(realm: Realm, this: Value, subject: Value, limit: Value) -> Value:
    regexp, text = _operands(this, subject, "split")
    constructor = species_constructor(regexp, realm.intrinsic("RegExp"))
    flags = to_string(regexp.get("flags"))
    splitter = constructor.construct((regexp, flags if "y" in flags else flags + "y"), constructor)
    most = MAX_ARRAY_LENGTH if limit is None else to_uint32(limit)
    return realm.new_array(islice(_pieces(realm, splitter, text, flags), min(most, sys.maxsize)))  # 32 bits in Pyodide


def _pieces(realm: Realm, splitter: JSObject, text: str, flags: str) -> Iterator[Value]:
    if not text and regexp_exec(realm, splitter, text):
        return
    start = position = 0
    while (position := _next_candidate(realm, splitter, text, position)) < len(text):
        set_or_throw(splitter, "lastIndex", float(position))
        result = regexp_exec(realm, splitter, text)
        if not result or (end := min(to_length(splitter.get("lastIndex")), len(text))) == start:
            position = _advance(text, position, flags)
            continue
        yield text[start:position]
        yield from _captures(realm, result, length_of_array_like(result))
        start = position = end
    yield text[start:]


def _next_candidate(realm: Realm, splitter: JSObject, text: str, position: int) -> int:
    """The standard tries each position in turn. One search does as well, unless `exec` has been replaced."""
    native = getattr(peek(splitter, "exec"), "behaviour", None) is builtin_exec
    if not native or not isinstance(splitter, RegExpObject):
        return position
    spans = matcher_of(splitter).search(realm, text, position, sticky=False)
    return spans[0][0] if spans and spans[0] else len(text)
