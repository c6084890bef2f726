"""Several runtimes' solutions: those that agree merged, and the reason for each difference."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest

from whatlogs.causes import Causes, Execution
from whatlogs.events import Uncaught
from whatlogs.orders import first_swap
from whatlogs.render.text import shortened
from whatlogs.render.why.chains import Story
from whatlogs.render.why.deciding import Contest
from whatlogs.render.wording import Wording
from whatlogs.results import Run, Solution
from whatlogs.rules import Rule
from whatlogs.rules.browser import BrowserRule
from whatlogs.rules.language import LanguageRule
from whatlogs.rules.node import NodeRule

QUOTED_LENGTH = 40
LINKS_SEARCHED = 50
# The rules that runtimes differ in, most telling first. Others show up in one trace only as a consequence.
DIVIDING_RULES = (
    LanguageRule.AWAIT_IN_NODE10,
    NodeRule.MODULE_IS_A_MICROTASK,
    NodeRule.NODE10_DRAINS_PER_BATCH,
    BrowserRule.NESTING_CLAMP,
    NodeRule.ZERO_DELAY_IS_ONE,
    NodeRule.TIMER_LIST_PER_DELAY,
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS,
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE,
)

ENDING_RULES = (NodeRule.UNCAUGHT_ERROR_EXITS, NodeRule.UNHANDLED_REJECTION_EXITS)


@dataclass
class Group:
    """Runtimes that agree."""

    solutions: list[Solution]

    @property
    def solution(self) -> Solution:
        return self.solutions[0]

    def title(self, words: Wording) -> str:
        return words("trace.item-separator").join(solution.runtime for solution in self.solutions)


@dataclass
class Difference:
    sentence: str
    rule: Rule | None = None


def grouped(solutions: list[Solution]) -> list[Group]:
    """Those with an answer come first, and of them those whose run throws nothing."""
    groups: dict[Hashable, Group] = {}
    for solution in solutions:
        groups.setdefault(_result(solution), Group([])).solutions.append(solution)
    return sorted(groups.values(), key=_trouble)


def _trouble(group: Group) -> tuple[bool, bool]:
    runs = group.solution.runs
    return not runs, any(run.outcome.uncaught for run in runs)


def _result(solution: Solution) -> Hashable:
    if not solution.runs and solution.problem:
        return solution.problem.identity
    return frozenset(run.outcome.identity for run in solution.runs)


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
    lines, other_lines = ours[0].outcome.lines, unseen.outcome.lines
    if swap := first_swap(lines, other_lines):
        second, first = (shortened(lines[position], QUOTED_LENGTH) for position in swap)
        rule = _dividing_rule(Causes(ours[0].events), Causes(unseen.events), {lines[position] for position in swap})
        sentence = words("compare.swapped", first=first, second=second, **names)
        return Difference(sentence, rule) if rule else _explained(sentence, unseen, [lines[i] for i in swap], words)
    return _other_difference(ours[0], unseen, words, names)


def _explained(sentence: str, run: Run, texts: list[str], words: Wording) -> Difference:
    """Where no one rule divides the runtimes, what decides in this one."""
    earlier, later = sorted(map(run.outcome.lines.index, texts))
    quoted = (words("why.quoted", text=shortened(run.outcome.lines[i], QUOTED_LENGTH)) for i in (earlier, later))
    decision = Contest(Story(run.events, words), earlier, later, *quoted).decide()
    return Difference(" ".join([sentence, *decision.sentences[-1:]]), decision.rule)


def _other_difference(ours: Run, theirs: Run, words: Wording, names: dict[str, str]) -> Difference:
    if theirs.outcome.uncaught and theirs.outcome.errors != ours.outcome.errors:
        return Difference(words("compare.throws", error=shortened(theirs.outcome.errors[0], 100), other=names["other"]))
    pairs = enumerate(zip_longest(ours.outcome.lines, theirs.outcome.lines), 1)
    number, (line, other_line) = next((pair for pair in pairs if pair[1][0] != pair[1][1]), (0, (None, None)))
    if line is not None and other_line is not None:
        line, other_line = shortened(line, QUOTED_LENGTH), shortened(other_line, QUOTED_LENGTH)
        return Difference(words("compare.other-text", number=number, line=line, other_line=other_line, **names))
    key = "other-ending" if not number else "stops-sooner" if other_line is None else "goes-on"
    shorter = ours if key == "goes-on" else theirs
    rules = (event.rule for event in shorter.events if isinstance(event, Uncaught) and event.rule in ENDING_RULES)
    return Difference(words(f"compare.{key}", **names), next(rules, None))


def _dividing_rule(ours: Causes, theirs: Causes, texts: set[str]) -> Rule | None:
    """The nearest rule behind the two lines that applies in only one of the runs."""
    our_rules: set[Rule] = set()
    their_rules: set[Rule] = set()
    for own, other in zip_longest(_rules_by_distance(ours, texts), _rules_by_distance(theirs, texts), fillvalue=()):
        our_rules.update(own)
        their_rules.update(other)
        if rule := next((rule for rule in DIVIDING_RULES if rule in our_rules ^ their_rules), None):
            return rule
    return None


def _rules_by_distance(causes: Causes, texts: set[str]) -> Iterator[list[Rule]]:
    printers: dict[str, Execution] = {}
    for line in causes.lines:
        if line.text in texts and line.by:
            printers.setdefault(line.text, line.by)
    for links in islice(zip_longest(*(printer.chain() for printer in printers.values())), LINKS_SEARCHED):
        yield [rule for link in links if link for rule in link.rules]
