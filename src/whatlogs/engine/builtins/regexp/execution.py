"""Runs a regular expression and builds its result: https://tc39.es/ecma262/#sec-regexpexec"""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.engine.builtins.regexp.matcher import Matcher, matcher_for
from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_length, to_string
from whatlogs.engine.core.costs import COPIED_PER_UNIT, MATCH_COST
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import LastMatch, RegExpObject
from whatlogs.engine.core.operations import require_receiver, set_or_throw


def matcher_of(regexp: RegExpObject) -> Matcher:
    return matcher_for(regexp.source, regexp.flags)


def regexp_exec(realm: Realm, regexp: JSObject, text: str) -> JSObject | None:
    method = regexp.get("exec")
    result = method.call(regexp, (text,)) if is_callable(method) else builtin_exec(realm, regexp, text)
    if result is NULL:
        return None
    if not isinstance(result, JSObject):
        raise type_error(f"{to_string(result)} is not an object or null")
    return result


def builtin_exec(realm: Realm, this: Value, subject: Value) -> Value:
    """https://tc39.es/ecma262/#sec-regexpbuiltinexec"""
    regexp = require_receiver(this, RegExpObject, "RegExp.prototype.exec")
    text, last_index = to_string(subject), to_length(regexp.get("lastIndex"))
    matcher, sticky = matcher_of(regexp), "y" in regexp.flags
    stateful = sticky or "g" in regexp.flags
    start = last_index if stateful else 0
    spans = matcher.search(realm, text, start, sticky=sticky) if start <= len(text) else None
    if not spans or not (whole := spans[0]):
        if stateful:
            set_or_throw(regexp, "lastIndex", 0.0)
        return NULL
    if stateful:
        set_or_throw(regexp, "lastIndex", float(whole[1]))
    realm.spend(sum(MATCH_COST + (span[1] - span[0]) // COPIED_PER_UNIT for span in spans if span))
    realm.last_match = LastMatch(text, text, whole, spans)
    captures = [text[span[0] : span[1]] if span else None for span in spans]
    result = realm.new_array(captures)
    result.slots.update({"index": float(whole[0]), "input": text, "groups": _groups(matcher.group_names, captures)})
    if "d" in regexp.flags:
        pairs = [realm.new_array(map(float, span)) if span else None for span in spans]
        indices = result.slots["indices"] = realm.new_array(pairs)
        indices.slots["groups"] = _groups(matcher.group_names, pairs)
    return result


def _groups(names: Sequence[str], captures: Sequence[Value]) -> JSObject | None:
    """Builds `groups`. Where groups share a name, the one that took part counts."""
    groups = JSObject(None)
    for name, capture in zip(names, captures[1:], strict=True):
        if name and groups.slots.get(name) is None:
            groups.slots[name] = capture
    return groups if groups.slots else None
