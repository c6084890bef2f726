"""Compares a written value with the value that the run gave. The answer is None where it cannot be told."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence

from whatlogs.model.transcript import Kind, Snapshot
from whatlogs.model.utf16 import to_units
from whatlogs.notes.values.written import ELLIPSIS, Vague, Written

GAP = re.compile(rf"\s*{ELLIPSIS}\s*")
RULE = re.compile(r"(\S)\1{11,}")  # nobody counts its characters
FLOATING_ERROR = 1e-15
PLAIN_CLASSES = ("", "Object", "Array")


def all_of(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True


def any_of(answers: Iterable[bool | None]) -> bool | None:
    found: bool | None = False
    for answer in answers:
        if answer:
            return True
        found = None if answer is None else found
    return found


def same_value(written: Written, actual: Snapshot) -> bool | None:
    if written.kind is Vague.GAP:
        return True
    if actual.kind is Kind.UNKNOWN:
        return None
    if written.kind is Vague.WORDS:
        return _same_words(str(written.primitive), actual)
    if written.kind is not actual.kind:
        return _same_in_another_kind(written, actual)
    match actual.kind:
        case Kind.NUMBER:
            return _same_number(written, actual)
        case Kind.STRING:
            ours, theirs = str(written.primitive), str(actual.primitive)
            return same_text(ours, theirs) or (None if RULE.fullmatch(ours) and theirs.startswith(ours) else False)
        case Kind.SYMBOL:
            return written.primitive == to_units(str(actual.primitive or ""))
        case Kind.FUNCTION:
            return written.name in ("", "anonymous", actual.name) or None
        case Kind.ERROR:
            return written.name in ("Error", actual.name)
        case Kind.PROMISE:
            return _same_promise(written, actual)
        case Kind.OBJECT:
            return _same_object(written, actual)
        case Kind.ARRAY | Kind.SET | Kind.MAP:
            return _same_collection(written, actual)
    return written.primitive == actual.primitive


def same_text(written: str, actual: str) -> bool:
    """`...` in the written text stands for anything, if some text is left."""
    written, actual = to_units(written), to_units(actual)
    first, *rest = GAP.split(written)
    if not rest or not (first or any(rest)):
        return written == actual
    at = len(first) if actual.startswith(first) else -1
    for piece in rest[:-1]:
        at = found + len(piece) if at >= 0 and (found := actual.find(piece, at)) >= 0 else -1
    return at >= 0 and actual[at:].endswith(rest[-1])


def _same_words(words: str, actual: Snapshot) -> bool | None:
    if words.strip("[]") == actual.name and actual.kind in (Kind.OBJECT, Kind.ARRAY):  # folded by a console
        return True
    spellings = (actual.primitive, actual.string, actual.name if actual.kind is Kind.FUNCTION else None)
    return any(isinstance(each, str) and same_text(words, each) for each in spellings) or None


def _same_number(written: Written, actual: Snapshot) -> bool | None:
    claimed, real = written.primitive, actual.primitive
    assert isinstance(claimed, int | float) and isinstance(real, int | float)
    if math.isnan(claimed) or math.isnan(real):
        return math.isnan(claimed) and math.isnan(real)
    if claimed == real:  # many write 0 for -0, but nobody writes -0 for 0
        return claimed != 0 or math.copysign(1, claimed) > 0 or math.copysign(1, real) < 0
    # Rounded, or cut short. The margin keeps 0.3 from passing for 0.4.
    error = abs(real) - abs(claimed)
    if abs(error) < abs(real) * FLOATING_ERROR and written.tolerance >= 0.001:
        return None  # that `0.1 + 0.2` is not 0.3 may be the very point
    return claimed * real >= 0 and -0.5001 * written.tolerance <= error < 0.9999 * written.tolerance


def _same_in_another_kind(written: Written, actual: Snapshot) -> bool | None:
    if {written.kind, actual.kind} == {Kind.HOLE, Kind.UNDEFINED}:
        return actual.kind is Kind.HOLE
    if actual.kind is Kind.OBJECT and actual.primitive is not None:  # boxed
        return written.primitive == actual.primitive or (None if written.kind is Kind.OBJECT else False)
    if (written.kind, actual.kind) == (Kind.NUMBER, Kind.BIGINT):
        return written.primitive == actual.primitive
    if written.name.endswith("Iterator"):
        return None
    if written.kind in (Kind.ARRAY, Kind.OBJECT) and actual.kind in (Kind.SET, Kind.MAP):
        return _same_items(written.items, actual.items) or None
    if (written.kind, actual.kind) == (Kind.STRING, Kind.FUNCTION) and "(" in str(written.primitive):
        return None  # a sketch of its source
    if (written.primitive, actual.kind) == ("undefined", Kind.UNDEFINED):
        return None  # the quotes may only mark a term
    # Authors picture an iterator as an array, and a function or an error as an object.
    pictured = (Kind.ARRAY, Kind.OBJECT, Kind.MAP, Kind.SET, Kind.FUNCTION, Kind.ERROR, Kind.PROMISE)
    is_plain = actual.kind in (Kind.ARRAY, Kind.OBJECT) and actual.name in PLAIN_CLASSES[1:]
    return None if written.kind in pictured and actual.kind in pictured and not is_plain else False


def _same_promise(written: Written, actual: Snapshot) -> bool | None:
    if written.primitive is None and (not written.items or written.items[0].kind is Vague.GAP):
        return None if written.properties else True
    if (written.primitive or "fulfilled") != actual.primitive:
        return False
    return _same_items(written.items, actual.items) if written.items else True


def _same_collection(written: Written, actual: Snapshot) -> bool | None:
    if actual.items and actual.items[-1].kind is Kind.UNKNOWN:  # it may be cut short
        return None
    size = len(actual.items) // (2 if actual.kind is Kind.MAP else 1)
    if written.size not in (None, size):
        return False
    if written.properties and actual.kind is not Kind.ARRAY:
        return None
    if _drops_quotes(written, actual):
        return None
    return all_of((_same_items(written.items, actual.items), *_same_properties(written, actual)))


def _drops_quotes(written: Written, actual: Snapshot) -> bool:
    """Where one string has no quotes, what looks like a number may be a string too."""
    texts = [f"{each.primitive:g}" if each.kind is Kind.NUMBER else each.primitive for each in written.items]
    kinds = {each.kind for each in written.items}
    return kinds == {Kind.NUMBER, Vague.WORDS} and texts == [each.primitive for each in actual.items]


def _same_items(written: Sequence[Written], actual: Sequence[Snapshot]) -> bool | None:
    gaps = [index for index, each in enumerate(written) if each.kind is Vague.GAP]
    if not gaps:
        if len(written) == len(actual) - 1 > 0 and all(each == Written(Kind.HOLE) for each in written):
            written = [*written, written[0]]  # `[ , , ]` is often a picture of three holes
        if len(written) != len(actual):
            # Old consoles showed no holes at the end.
            ends_in_holes = {each.kind for each in actual[len(written) :]} == {Kind.HOLE}
            is_shortened = ends_in_holes and not any(each.kind is Kind.HOLE for each in written)
            is_shortened |= ends_in_holes and len(actual) == len(written) + 1 and written[-1:] == [Written(Kind.HOLE)]
            return None if is_shortened or any(each.kind is Vague.WORDS for each in written) else False
        return all_of(map(same_value, written, actual))
    head, tail = written[: gaps[0]], written[gaps[-1] + 1 :]
    if len(head) + len(tail) > len(actual):
        return False
    between = None if any(each.kind is not Vague.GAP for each in written[gaps[0] : gaps[-1]]) else True
    return all_of((*map(same_value, head, actual), *map(same_value, reversed(tail), reversed(actual)), between))


def _same_object(written: Written, actual: Snapshot) -> bool | None:
    if actual.primitive is not None and len(written.items) == 1:
        (inner,) = written.items
        lacks_quotes = inner.kind is Kind.NUMBER and f"{inner.primitive:g}" == actual.primitive  # the class says it
        return lacks_quotes or inner.primitive == actual.primitive
    answers = _same_properties(written, actual)
    if written.name not in (*PLAIN_CLASSES, actual.name):
        answers.append(None)
    if any(each.kind is not Vague.GAP for each in written.items):
        answers.append(None)
    elif any(each.kind is Vague.WORDS and ":" in str(each.primitive) for each in written.properties.values()):
        answers.append(None)  # a comma is missing
    elif not written.items:
        left_out = [value for key, value in actual.properties if to_units(key) not in written.properties]
        # Methods are often left out.
        answers += (None if value.kind in (Kind.FUNCTION, Kind.UNKNOWN) else False for value in left_out)
    return all_of(answers)


def _same_properties(written: Written, actual: Snapshot) -> list[bool | None]:
    real = {to_units(key).strip("[]"): value for key, value in actual.properties}
    hidden = dict(actual.hidden)
    # A snapshot lacks what is inherited, which some consoles show.
    is_plain = actual.kind is Kind.OBJECT and actual.name == "Object"

    def same(key: str, value: Written) -> bool | None:
        if key in real or (key in hidden and key in actual.shown):
            return same_value(value, real.get(key) or hidden[key])
        return (
            None if key in hidden or key in ("__proto__", "constructor") or "Symbol(" in key or not is_plain else False
        )

    return [same(key.strip("[]"), value) for key, value in written.properties.items()]
