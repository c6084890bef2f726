"""The whole answer to `why`, for any medium."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from whatlogs.model.orders import numbered
from whatlogs.model.results import Outcome, Run, Solution
from whatlogs.render.answer import are_examples
from whatlogs.render.races import race_sentence
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.why.chains import Link, Story, hops
from whatlogs.render.why.contest import Contest
from whatlogs.render.why.deciding import decide
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32


class Chain(NamedTuple):
    title: str
    links: list[Link]


@dataclass
class Explanation:
    """Its texts hold the puzzle's own characters: each medium must escape them."""

    headline: str
    chains: list[Chain]
    reasons: list[str]
    lesson: Lesson | None
    caveats: list[str]


def explain(solution: Solution, run: Run, asked_first: int, asked_second: int, words: Wording) -> Explanation:
    """The two are different positions in the lines of `run`, which is traced. They need not be in order."""
    story, lines = Story(run.events, words), run.outcome.lines
    earlier, later = sorted((asked_first, asked_second))
    first, second = (_quoted(lines, position, words) for position in (earlier, later))
    swapped_in = next((other for other in solution.runs if _swaps(other.outcome, lines, earlier, later)), None)
    key = "race" if swapped_in else "before" if asked_first < asked_second else "really-after"
    if are_examples(solution) and swapped_in:
        key = "example"
    decision = decide(Contest(story, earlier, later, first, second))
    caveats = [race_sentence(run, swapped_in, words, (earlier, later))] if swapped_in else []
    if run is not solution.runs[0] and not {lines[earlier], lines[later]} <= set(solution.runs[0].outcome.lines):
        caveats.append(words("why.other-example" if are_examples(solution) else "why.unlikely"))
    if not swapped_in and any(_swaps(outcome, lines, earlier, later) for outcome in solution.stalled):
        caveats.append(words("why.not-promised"))
    return Explanation(
        words(f"why.{key}", first=first, second=second),
        [chain_of(story, earlier, first), chain_of(story, later, second)],
        decision.sentences,
        Lesson(decision.rule, words.rule(decision.rule)) if decision.rule else None,
        caveats,
    )


def chain_of(story: Story, position: int, quoted: str) -> Chain:
    span, count = story.lines[position].event.span, hops(story.executions_behind(position))
    title = story.words("why.printed-at", text=quoted, line=span.line) if span else quoted
    return Chain(story.words("why.with-hops", title=title, count=count) if count else title, story.chain(position))


def _quoted(lines: list[str], position: int, words: Wording) -> str:
    text = shortened(lines[position], QUOTED_LENGTH)
    return words(
        "why.quoted/repeated" if lines.count(lines[position]) > 1 else "why.quoted", text=text, number=position + 1
    )


def _swaps(outcome: Outcome, lines: list[str], earlier: int, later: int) -> bool:
    ours, theirs = numbered(lines), {item: position for position, item in enumerate(numbered(outcome.lines))}
    return theirs.get(ours[earlier], -1) > theirs.get(ours[later], len(theirs))


def positions_of(wanted: str, lines: list[str]) -> list[int]:
    """Where `#3` or a line's text is. Part of a line will do, if it fits only one text."""
    if wanted in lines:
        return [position for position, line in enumerate(lines) if line == wanted]
    if wanted.startswith("#") and wanted[1:].isdecimal():
        number = int(wanted[1:])
        return [number - 1] if 1 <= number <= len(lines) else []
    texts = {line for line in lines if line.strip() == wanted.strip()} or {line for line in lines if wanted in line}
    return [position for position, line in enumerate(lines) if line in texts] if len(texts) == 1 else []
