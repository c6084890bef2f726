"""One sentence for how a group of runtimes departs from another."""

from __future__ import annotations

from dataclasses import dataclass

from whatlogs.causes import Causes
from whatlogs.events import Exited
from whatlogs.orders import first_swap
from whatlogs.render.comparison.dividing import dividing_rule
from whatlogs.render.comparison.groups import Group
from whatlogs.render.text import shortened
from whatlogs.render.why.chains import Story
from whatlogs.render.why.contest import Contest
from whatlogs.render.why.deciding import decide
from whatlogs.render.wording import Wording
from whatlogs.results import Run
from whatlogs.rules import Rule
from whatlogs.rules.node import NodeRule

QUOTED_LENGTH, ERROR_LENGTH = 40, 100
ENDING_RULES = (NodeRule.UNCAUGHT_ERROR_EXITS, NodeRule.UNHANDLED_REJECTION_EXITS)


@dataclass
class Difference:
    sentence: str
    rule: Rule | None = None


def difference(base: Group, other: Group, words: Wording) -> Difference:
    """The first way in which `other` departs from `base`. Both have an answer, with events."""
    names = {"base": base.title(words), "other": other.title(words)}
    ours, theirs = base.solution.runs, other.solution.runs
    known = {run.outcome.identity for run in ours}
    unseen = next((run for run in theirs if run.outcome.identity not in known), None)
    if unseen is None:
        return Difference(words("compare.fewer-orders", **names))
    if unseen is not theirs[0]:
        return Difference(words("compare.more-orders", **names))
    if swap := first_swap(ours[0].outcome.lines, unseen.outcome.lines):
        return _other_order(ours[0], unseen, [ours[0].outcome.lines[position] for position in swap], words, names)
    return _other_output(ours[0], unseen, words, names)


def _other_order(ours: Run, theirs: Run, swapped: list[str], words: Wording, names: dict[str, str]) -> Difference:
    """`swapped` is two lines, in our order."""
    second, first = map(_quotable, swapped)
    sentence = words("compare.swapped", first=first, second=second, **names)
    if rule := dividing_rule(Causes(ours.events), Causes(theirs.events), set(swapped)):
        return Difference(sentence, rule)
    # No one rule divides the runtimes, so say what decides in theirs.
    lines = theirs.outcome.lines
    earlier, later = sorted(map(lines.index, swapped))
    quoted = (words("why.quoted", text=_quotable(lines[position])) for position in (earlier, later))
    decision = decide(Contest(Story(theirs.events, words), earlier, later, *quoted))
    return Difference(" ".join([sentence, *decision.sentences[-1:]]), decision.rule)


def _other_output(ours: Run, theirs: Run, words: Wording, names: dict[str, str]) -> Difference:
    if theirs.outcome.uncaught and theirs.outcome.errors != ours.outcome.errors:
        return Difference(words("compare.throws", error=shortened(theirs.outcome.errors[0], ERROR_LENGTH), **names))
    lines, other_lines = ours.outcome.lines, theirs.outcome.lines
    for number, (line, other_line) in enumerate(zip(lines, other_lines, strict=False), 1):
        if line != other_line:
            texts = {"line": _quotable(line), "other_line": _quotable(other_line)}
            return Difference(words("compare.other-text", number=number, **texts, **names))
    if len(other_lines) > len(lines):
        return Difference(words("compare.goes-on", **names), _ending_rule(ours))
    key = "stops-sooner" if len(other_lines) < len(lines) else "other-ending"
    return Difference(words(f"compare.{key}", **names), _ending_rule(theirs))


def _ending_rule(run: Run) -> Rule | None:
    rules = (event.rule for event in run.events if isinstance(event, Exited))
    return next((rule for rule in rules if rule in ENDING_RULES), None)


def _quotable(line: str) -> str:
    return shortened(line, QUOTED_LENGTH)
