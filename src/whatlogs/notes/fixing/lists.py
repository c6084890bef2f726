"""A list of values as it should read, in its author's own style."""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import pairwise

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.fixing.edits import Edit
from whatlogs.notes.fixing.numerals import renumbered, value_of
from whatlogs.notes.reading.items import Item
from whatlogs.notes.reading.lines import LOCATION
from whatlogs.notes.reading.spread import printed_values
from whatlogs.notes.reading.tokens import Key, key_of, tokens_of
from whatlogs.notes.reading.vocabulary import is_value

PAIRS = {"'": "'", '"': '"', "`": "`", "“": "”", "‘": "’", "«": "»", "「": "」", "『": "』", "**": "**"}
PAIRS |= {f"<{tag}>": f"</{tag}>" for tag in ("code", "b", "strong", "em", "i", "kbd")}
PREFACE = re.compile(rf"(?<![\w.])(?:[(（]{phrases.WAIT}[)）]|{phrases.WAIT}|{LOCATION})[\s:：]*$", re.IGNORECASE)
ASIDE = re.compile(r"(?:\s*[(（][^()（）\n]*[)）])?")
PUNCTUATION = re.compile(r"(?:`|\*\*)?(?:\s*(?:[,，、;；。.\\]|</\w+>|-+>|=>|→))*")
REMARK = re.compile(r"(?:\s|//).*\S")
LIST_NUMBER = re.compile(r"(?:\d{1,4}(?=[.)、）])|[①-⑳])(?=\W*$)")
WORD = re.compile(r"<[^<>]*>|&\w+;|([^\W\d①-⑳])")
EMPTY_COMMENT = re.compile(r"\n[ \t>]*(?://|\*) *(?=\n)")
LINE_BREAK = re.compile(r" *\n[ \t>]*(?://+ *|\* )?")
COMMENT_CLOSERS = {"/*": " */", "<!--": " -->"}


class Value(NamedTuple):
    """What was printed as one thing. Node spreads a large object over several lines."""

    key: Key
    lines: list[str]


class Entry(NamedTuple):
    """One value as it is written: `'b' (slow), // later`. All but the punctuation moves when the value does."""

    key: Key
    quotes: tuple[str, str]
    value: Span
    aside: Span
    punctuation: Span
    remark: Span


def rewritten_list(items: list[Item], lines: list[str]) -> list[Edit]:
    """Only what differs is edited, so the separators and the wrapping stay where they were."""
    values = list(_values(lines))
    if not values:
        return []
    one_per_line = len({item.part for item in items}) == len(items)
    printed = {value.key: value.lines[0] for value in values if len(value.lines) == 1}
    entries = [_entry(item, printed.get(item.key, ""), one_per_line) for item in items]
    gaps = [_between(first.remark, second.value) for first, second in pairwise(entries)]
    old: list[Span] = []
    for entry, gap in zip(entries, [*gaps, None], strict=True):
        old += [entry.value, entry.aside, entry.punctuation, entry.remark, *([gap] if gap else [])]
    joints = _joints(entries, gaps, len(values))
    new: list[str] = []
    for (value, aside, remark), (punctuation, space) in zip(_texts(entries, values, joints[0][1]), joints, strict=True):
        new += [value, aside, punctuation, remark, space]
    shared = min(len(old), len(new) - 1) - 1
    edits = [*map(Edit, old[:shared], new), Edit(old[shared]._replace(end=old[-1].end), "".join(new[shared:]))]
    return [edit for edit in edits if edit.span.text != edit.text]


def has_the_same_values(items: list[Item], lines: list[str]) -> bool:
    """Whether the list differs from the lines only in its order."""
    return Counter(item.key for item in items) == Counter(value.key for value in _values(lines))


def _between(first: Span, second: Span) -> Span:
    return Span(first.source, first.end, second.start)


def _values(lines: list[str]) -> Iterator[Value]:
    return (Value(key, text.split("\n")) for text in printed_values(lines) if (key := key_of(text)))


def _entry(item: Item, printed: str, one_per_line: bool) -> Entry:
    source, text = item.span.source, item.span.source.text
    inner = start, end = _with_own_marks(item.span, printed.strip())
    while pair := next(
        (p for p in PAIRS.items() if text.endswith(p[0], 0, start) and text.startswith(p[1], end)), None
    ):
        start, end = start - len(pair[0]), end + len(pair[1])
    quotes = text[start : inner[0]], text[inner[1] : end]
    preface = PREFACE.search(text, item.part.start, start) if one_per_line else None
    spans = [Span(source, preface.start() if preface else start, end)]
    for pattern in (ASIDE, PUNCTUATION, REMARK):
        position = spans[-1].end
        match = pattern.match(text, position, max(position, item.part.end))
        is_prose = pattern is REMARK and (not one_per_line or spans[-1].text.endswith(("。", ".")))
        spans.append(Span(source, position, match.end() if match and not is_prose else position))
    return Entry(item.key, quotes, *spans)


def _with_own_marks(span: Span, printed: str) -> tuple[int, int]:
    """Reading drops marks at a value's ends, such as the colon of `a:` or the last quote of `a: 'b'`."""
    text, start, end = span.source.text, span.start, span.end
    if tokens := tokens_of(printed):
        lead, trail = printed[: tokens[0].start], printed[tokens[-1].end :]
        start -= len(lead) * text.endswith(lead, 0, start)
        end += len(trail) * text.startswith(trail, end)
    for quote in "'\"":
        if len(re.findall(rf"\B{quote}|{quote}\B", text[start:end])) % 2:
            if text.startswith(quote, end):
                end += 1
            elif text.endswith(quote, 0, start):
                start -= 1
    return start, end


def _texts(entries: list[Entry], values: list[Value], gap: str) -> Iterator[tuple[str, str, str]]:
    """Each value, aside and remark. A value that corrects another in the same place takes over its annotations."""
    written: dict[Key, deque[Entry]] = {}
    for entry in entries:
        written.setdefault(entry.key, deque()).append(entry)
    kept = [written[value.key].popleft() if written.get(value.key) else None for value in values]
    dropped = {entry for rest in written.values() for entry in rest}
    for index, (value, moved) in enumerate(zip(values, kept, strict=True)):
        if moved:
            yield moved.value.text, moved.aside.text, moved.remark.text
        elif index < len(entries) and entries[index] in dropped:
            yield _spelt(value, entries, gap), entries[index].aside.text, entries[index].remark.text
        else:
            yield _spelt(value, entries, gap), "", ""


def _kind(key: Key) -> str:
    return "object" if key[-1] in ("]", "}") else "plain" if is_value(key[-1]) and len(key) == 1 else "string"


def _spelt(value: Value, entries: list[Entry], gap: str) -> str:
    """Quoted like the others of its kind. Only strings get a string's quotes."""
    alike = next((entry for entry in entries if _kind(entry.key) == _kind(value.key)), None)
    opening, closing = (alike or entries[0]).quotes
    if not alike and _kind(value.key) != "string":
        opening, closing = opening.rstrip("'\""), closing.lstrip("'\"")
    if not opening and LINE_BREAK.fullmatch(gap):
        return gap.join([value.lines[0].lstrip(), *value.lines[1:]])
    return opening + " ".join(line.strip() for line in value.lines) + closing


def _joints(entries: list[Entry], gaps: list[Span], count: int) -> list[tuple[str, str]]:
    """The punctuation and the gap after each of `count` values. The "and" of "a, b and c" stays before the last."""
    joints = [(entry.punctuation.text, gap.text) for entry, gap in zip(entries, gaps, strict=False)]
    closing = [joints.pop()] if count > 1 and gaps and _is_conjunction(gaps[-1].text) else []
    plain = [(marks, EMPTY_COMMENT.sub("", gap)) for marks, gap in joints if not _has_words(gap)]
    usual = Counter(plain[::-1]).most_common(1)[0][0] if plain else ("", ", " if gaps else _new_line(entries[0]))
    step = int(len({gap for _, gap in plain}) > 1 or _number_in(usual[1]) != 1)  # some number every item 1
    joints, gap = joints[: count - 1 - len(closing)], usual[1]
    while len(joints) < count - 1 - len(closing):
        gap = LIST_NUMBER.sub(lambda match: renumbered(match[0], value_of(match[0]) + step), gap)
        joints.append((usual[0], gap))
    return [*joints, *closing, (entries[-1].punctuation.text, "")]


def _is_conjunction(gap: str) -> bool:
    return _has_words(gap) and "\n" not in gap


def _has_words(gap: str) -> bool:
    return any(WORD.findall(gap))


def _number_in(gap: str) -> int:
    return value_of(match[0]) if (match := LIST_NUMBER.search(gap)) else 0


def _new_line(only: Entry) -> str:
    """What would separate a second value from the only one."""
    source = only.value.source
    prefix = source.text[source.line_starts[only.value.line - 1] : only.value.start]
    closer = next((closer for opener, closer in COMMENT_CLOSERS.items() if opener in prefix), "")
    return ", " if _has_words(prefix) else f"{closer}\n{prefix}"
