"""One sentence for how a group of runtimes departs from another."""

from __future__ import annotations

from dataclasses import dataclass

from whatlogs.analysis.causes import Causes
from whatlogs.events import Exited
from whatlogs.model.orders import first_swap
from whatlogs.model.results import Run
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.render.comparison.dividing import dividing_rule
from whatlogs.render.comparison.groups import Group
from whatlogs.render.text import shortened
from whatlogs.render.why.chains import Story
from whatlogs.render.why.contest import Contest
from whatlogs.render.why.deciding import decide
from whatlogs.render.wording import Wording

QUOTED_LENGTH, ERROR_LENGTH = 40, 100
ENDING_RULES = (NodeRule.UNCAUGHT_ERROR_EXITS, NodeRule.UNHANDLED_REJECTION_EXITS)
# These divide runtimes whatever the delays and the clock's readings are.
TIMELESS_RULES = (LanguageRule.AWAIT_IN_NODE10, NodeRule.MODULE_IS_A_MICROTASK, *ENDING_RULES)


@dataclass
class Difference:
    sentence: str
    rule: Rule | None = None
    is_known: bool = True  # if not, the runs differ but the runtimes may not


def difference(base: Group, other: Group, words: Wording) -> Difference:
    """The first way in which `other` departs from `base`. Both have an answer, with events."""
    names = {"base": base.title(words), "other": other.title(words)}
    if not (base.rests_on_examples or other.rests_on_examples):
        return _between_orders(base, other, words, names)
    ours, theirs = base.solution.runs[0], other.solution.runs[0]
    if ours.outcome.identity != theirs.outcome.identity:
        found = _between_runs(ours, theirs, words, names)
        if found.rule in TIMELESS_RULES or _missing_names(ours) != _missing_names(theirs):
            return found
    return Difference(words("compare.unknown.examples", **names), is_known=False)


def _missing_names(run: Run) -> list[str]:
    return [error for error in run.outcome.errors if error.startswith("ReferenceError")]


def _between_orders(base: Group, other: Group, words: Wording, names: dict[str, str]) -> Difference:
    ours, theirs = base.solution.runs, other.solution.runs
    known = {run.outcome.identity for run in ours}
    unseen = next((run for run in theirs if run.outcome.identity not in known), None)
    if unseen is theirs[0]:
        found = _between_runs(ours[0], theirs[0], words, names)
        if not (base.solution.complete and other.solution.complete) and found.is_known:
            found.sentence += words("compare.likeliest-only")
        return found
    lacking = other if unseen is None else base
    if lacking.doubt:
        return Difference(words(f"compare.unknown.{lacking.doubt}", **names), is_known=False)
    return Difference(words("compare.fewer-orders" if unseen is None else "compare.more-orders", **names))


def _between_runs(ours: Run, theirs: Run, words: Wording, names: dict[str, str]) -> Difference:
    if swap := first_swap(ours.outcome.lines, theirs.outcome.lines):
        return _other_order(ours, theirs, [ours.outcome.lines[position] for position in swap], words, names)
    return _other_output(ours, theirs, words, names)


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
    if any(
        run.outcome.endless and len(run.outcome.lines) <= min(len(lines), len(other_lines)) for run in (ours, theirs)
    ):
        return Difference(words("compare.unknown.cut-off", **names), is_known=False)
    if len(other_lines) > len(lines):
        return Difference(words("compare.goes-on", **names), _ending_rule(ours))
    key = "stops-sooner" if len(other_lines) < len(lines) else "other-ending"
    return Difference(words(f"compare.{key}", **names), _ending_rule(theirs))


def _ending_rule(run: Run) -> Rule | None:
    rules = (event.rule for event in run.events if isinstance(event, Exited))
    return next((rule for rule in rules if rule in ENDING_RULES), None)


def _quotable(line: str) -> str:
    return shortened(line, QUOTED_LENGTH)
