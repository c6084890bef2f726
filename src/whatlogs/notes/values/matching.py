"""Matches a comment's text against a series of things that were printed, given or thrown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias
from unicodedata import normalize

from whatlogs.model.records import NamedTuple
from whatlogs.model.transcript import Kind, Print, Snapshot
from whatlogs.model.utf16 import to_text, to_units
from whatlogs.notes import phrases
from whatlogs.notes.values import wording
from whatlogs.notes.values.comparing import GAP, all_of, any_of, same_text, same_value
from whatlogs.notes.values.written import Vague, Written, read_value

Result: TypeAlias = Print | Snapshot
# The places in the text that matching has reached, each with whether all so far is sure (True) or not (None).
Places: TypeAlias = dict[int, bool | None]

BITS = re.compile(r"(?:0b)?([01][01_]{3,70})(?![\w.])")
DIGITS = re.compile(r"\d+")
SLASHES = re.compile(r" +// *")
INSIDE_A_NUMBER = re.compile(r"(?<=\d)\d")
NAMED_BY_BRACES = re.compile(r"[\w.]+\(\s*\{\s*[\w$]+\s*\}\s*\)")
FUNCTION_SOURCE = re.compile(r"function\b[^(]*\(.*\}$", re.DOTALL)
OPENS_WITH_TEXT = re.compile(r"""[\w.]+\(\s*['"`]""")
LABELLED = re.compile(r"""^[\w.]+\(\s*(?:`(?P<template>[^`]+)`\s*\)|(['"])(?P<label>[^'"\d][^'"]*[\s:：=])\2\s*\+)""")
SUBSTITUTION = re.compile(r"\$\{[^{}]*\}")
WINDOW = re.compile(r"(?:the )?(?:window|global)(?: object|\s*对象)?|全局对象", re.IGNORECASE)
EMPTY_TEXT = ("empty string", "(empty string)", "empty line", "empty", "(empty)", "空字符串")


class Match(NamedTuple):
    holds: bool | None
    end: int = 0


def match(text: str, start: int, results: Sequence[Result]) -> Match:
    """Whether the text from `start` on gives all of these results, and no more."""
    places: Places = {start: True}
    for index, result in enumerate(results):
        if index:
            if abbreviated := _abbreviated(text, places, results, index):
                return abbreviated
            places = {after: sure for at, sure in places.items() for after in _next_starts(text, at)}
        if not (places := _merged(_past(text, places, result))):
            return Match(False)
    ends = [Match(all_of((sure, _ends_there(text, at, len(results)))), at) for at, sure in places.items()]
    return max(ends, key=lambda each: (bool(each.holds), each.holds is None, each.end))


def text_of(result: Result) -> str:
    return result.text if isinstance(result, Print) else result.shown


def _abbreviated(text: str, places: Places, results: Sequence[Result], index: int) -> Match | None:
    """The rest is left out with `...`, or counted as in "3 times"."""
    for at, sure in places.items():
        times = phrases.TIMES.match(text, len(text) - len(text[at:].lstrip()))
        if times and phrases.count_in(times) == len(results) and len(set(map(text_of, results))) == 1:
            return Match(sure, times.start() + len(times[0].rstrip()))
        for after in _next_starts(text, at):
            if gap := GAP.match(text, after):
                tails = range(max(index, len(results) - 3), len(results))
                rest = any_of(match(text, _next_starts(text, gap.end())[0], results[tail:]).holds for tail in tails)
                return Match(all_of((sure, rest or not read_value(text, _next_starts(text, gap.end())[0]))), gap.end())
    return None


def _next_starts(text: str, at: int) -> list[int]:
    """After a separator, or after a remark that fills the line."""
    line_end = text.find("\n", at)
    ends = [at, line_end] if line_end >= 0 and wording.REMARK.match(text, at) else [at]
    ends += [slashes.end()] if (slashes := SLASHES.match(text, at)) else []
    starts = [gap.end() for end in ends if (gap := wording.SEPARATOR.match(text, end))]
    return [*starts, *(lead.end() for each in starts if (lead := wording.LEAD.match(text, each))), at]


def _ends_there(text: str, at: int, count: int) -> bool | None:
    times = phrases.TIMES.match(text, len(text) - len(text[at:].lstrip(" ")))
    if times and times[0].startswith("(") and times[0].endswith(")") and phrases.count_in(times) != count:
        return None
    if wording.SUBJECT.match(text, at):
        return True
    gap = wording.SEPARATOR.match(text, at)
    more = read_value(text, gap.end()) if gap and gap[0] and not wording.WORDS_IN_BRACKETS.match(text, at) else None
    if gap and more and more[0].kind not in (Vague.GAP, Kind.ERROR) and wording.REMARK.match(text, more[1]):
        # A later line may be the heading of the next statement, unless it holds nothing but the value.
        is_heading = "\n" in gap[0] and text[more[1] :].partition("\n")[0].strip()
        if not is_heading:
            return None if ">" in gap[0] else False
    if wording.REMARK.match(text, at):
        return True
    # Plain words may follow a value that is complete in itself. After a number they may be its unit.
    return (
        (True if not text[at - 1].isdigit() and _follows_a_value(text, at) else None) if text[at].isspace() else False
    )


def _follows_a_value(text: str, at: int) -> bool:
    return text.endswith(("'", '"', "]", "}", "true", "false", "null", "undefined", "NaN"), 0, at)


def _merged(found: Iterator[tuple[int, bool | None]]) -> Places:
    places: Places = {}
    for at, sure in found:
        if sure is not False:
            places[at] = places.get(at) or sure
    return places


def _past(text: str, places: Places, result: Result) -> Iterator[tuple[int, bool | None]]:
    for at, sure in places.items():
        ends = _past_print(text, at, result) if isinstance(result, Print) else _past_value(text, at, result)
        yield from ((end, all_of((sure, holds))) for end, holds in ends)


def _past_print(text: str, at: int, printed: Print) -> Iterator[tuple[int, bool | None]]:
    yield from _past_text(text, at, printed.text)
    if (found := read_value(text, at)) and found[0].kind is Kind.STRING:  # the whole line in quotes
        quoted = str(found[0].primitive)
        yield found[1], same_text(quoted, printed.text)
        if quoted.startswith(("{", "[")) and [each.kind for each in printed.arguments] in ([Kind.OBJECT], [Kind.ARRAY]):
            yield found[1], match(quoted, 0, printed.arguments).holds
        last = printed.arguments[-1] if printed.arguments else None
        if last and last.kind is Kind.ARRAY and len(last.items) > 1:  # as `alert` shows it
            yield found[1], quoted == last.string
        if len(printed.arguments) > 1 and quoted.strip():  # with the space that the console puts after a label
            yield found[1], last is not None and quoted == f" {last.primitive}"
    arguments = printed.arguments
    # The comment on `console.log('sum:', sum)` usually gives just the value.
    is_written_out = bool(printed.calls) and OPENS_WITH_TEXT.match(printed.calls[0].text) is not None
    has_label = len(arguments) > 1 and (is_written_out or _is_a_label(arguments[0]))
    unlabelled = [each for each in arguments if not _is_a_label(each)]
    for given in (arguments, arguments[1:], unlabelled) if has_label else (arguments,):
        yield from _past_each(text, at, given)
    if printed.calls and NAMED_BY_BRACES.match(printed.calls[0].text) and arguments:  # `console.log({ sum })`
        yield from _past_each(text, at, [value for _, value in arguments[0].properties])
    if printed.text.startswith("Window {") and (window := WINDOW.match(text, at)):
        yield window.end(), True
    if filled_in := _filled_in(printed):
        yield from _past_each(text, at, [Snapshot(Kind.STRING, to_units(each)) for each in filled_in])
    if len(arguments) > 1 and found and found[0].kind is Kind.ARRAY:  # some playgrounds show them as a list
        yield found[1], None if same_value(found[0], Snapshot(Kind.ARRAY, name="Array", items=arguments)) else False
    for mark in (": ", " = ") if [each.kind for each in arguments] == [Kind.STRING] else ():
        label, _, value = printed.text.rpartition(mark)
        if label:
            yield from _past_text(text, at, value)


def _filled_in(printed: Print) -> list[str]:
    """What a line holds apart from the fixed words of its template, or the label that it is joined to."""
    source = LABELLED.search(printed.calls[0].text) if printed.calls and len(printed.arguments) == 1 else None
    if source is None:
        return []
    first, *rest = SUBSTITUTION.split(source["template"]) if source["template"] else (source["label"], "")
    values, text = [], printed.text.removeprefix(first)
    for words in rest[:-1]:
        value, _, text = text.partition(words) if words else ("", "", "")
        values.append(value)
    values += [text.removesuffix(words) for words in rest[-1:]]
    return values if all(values) else []


def _is_a_label(value: Snapshot) -> bool:
    return value.kind is Kind.STRING and (str(value.primitive).strip() or ":").endswith((":", "：", "=", ">"))


def _past_each(text: str, at: int, values: Sequence[Snapshot]) -> Iterator[tuple[int, bool | None]]:
    places: Places = {at: True} if values else {}
    for index, value in enumerate(values):
        if index:
            starts = ((after, sure) for end, sure in places.items() for after in _next_starts(text, end))
            places = {after: sure for after, sure in starts if not INSIDE_A_NUMBER.match(text, after)}
        places = _merged(_past(text, places, value))
    yield from places.items()


def _past_value(text: str, at: int, value: Snapshot) -> Iterator[tuple[int, bool | None]]:
    found = read_value(text, at)
    if found and found[0].kind is not Vague.GAP:
        # `Undefined` may name the type that `typeof` gives.
        names_it = value.kind is Kind.STRING and text[at : found[1]].lower() == value.primitive
        yield found[1], None if names_it else same_value(found[0], value)
    if value.kind is Kind.NUMBER and (bits := BITS.match(text, at)) and _are_its_bits(bits[1], value):
        yield bits.end(), True
    if value.kind in (Kind.ARRAY, Kind.SET) and len(value.items) > 1 and not text.startswith("[", at):
        yield from _past_each(text, at, value.items)
    if value.kind is Kind.UNKNOWN:
        yield len(text), None
    elif value.kind is Kind.STRING:
        actual = to_text(str(value.primitive))
        yield from _past_text(text, at, actual)
        if text.startswith(("'", '"'), at):  # code or JSON in quotes, which is retyped with no escapes
            yield from (
                (end + 1, text.startswith(text[at], end)) for end, same in _past_code(text, at + 1, actual) if same
            )
        if found and found[0].kind is Kind.STRING:  # in quotes, but with its backslashes as they are printed
            yield found[1], text[at + 1 : found[1] - 1] == actual
        else:
            yield from _past_code(text, at, actual)
    elif value.kind is Kind.ERROR and (error := wording.ERROR.match(text, at)):
        line_end = text.find("\n", at)
        yield line_end if line_end >= 0 else len(text), wording.error_class(error) in ("Error", value.name)
    else:
        for spelling in filter(None, (value.shown, value.string if _may_be_spelt_out(found, value) else None)):
            yield from _past_text(text, at, spelling)


def _past_code(text: str, at: int, actual: str) -> Iterator[tuple[int, bool]]:
    """A function's source or JSON, written more loosely."""
    if FUNCTION_SOURCE.match(actual) or (actual.startswith('"') and text.startswith(actual, at)):
        yield from _past_text(text, at, actual)
    elif actual.startswith(("[", "{")) and (found := read_value(text, at)):
        yield found[1], read_value(actual) == (found[0], len(actual))


def _are_its_bits(written: str, value: Snapshot) -> bool:
    """In two's complement, if it is negative."""
    bits, number = written.replace("_", ""), int(written.replace("_", ""), 2)
    return value.primitive in (number, number - 2 ** len(bits) * int(bits[0]))


def _may_be_spelt_out(found: tuple[Written, int] | None, value: Snapshot) -> bool:
    """`1,2` may stand for an array, but `1` does not stand for `[1]`."""
    return value.kind is not Kind.ARRAY or len(value.items) > 1 or found is None


def _past_text(text: str, at: int, actual: str) -> Iterator[tuple[int, bool]]:
    """Unquoted text, however it is spaced, except that `1 2` is not `12`."""
    if not actual.strip():
        yield from ((at + len(words), True) for words in EMPTY_TEXT if text.startswith(words, at))
        return
    line = text[at:].partition("\n")[0]
    if (GAP.search(line) and same_text(line, actual)) or normalize("NFC", line) == normalize("NFC", actual):
        yield at + len(line), True
    start = at
    for character in "".join(actual.split()):
        while at < len(text) and text[at].isspace():
            at += 1
        if not text.startswith(character, at):
            return
        at += 1
    yield at, DIGITS.findall(text, start, at) == DIGITS.findall(actual)
