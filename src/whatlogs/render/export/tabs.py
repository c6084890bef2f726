"""Which runs get a tab, and what is said about each."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, takewhile

from whatlogs.analysis.comparison.differences import difference
from whatlogs.analysis.comparison.groups import Group, base_of, grouped
from whatlogs.model.notices import Problem
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run, Solution
from whatlogs.model.rules import Rule
from whatlogs.render.answer import caveats, count_sentence, cut_off_sentence, nothing_printed, outcome_title
from whatlogs.render.differences import difference_sentence, trait_sentences
from whatlogs.render.export.puzzle import ExportedPuzzle, click_sentences, error_lines
from whatlogs.render.races import race_sentences
from whatlogs.render.wording import Wording

EVENTS_PER_GROUP = 10_000  # orders past this are listed without their steps


class Parting(NamedTuple):
    """Why a tab differs from an earlier one."""

    base: int
    text: str
    rule: Rule | None = None


class Tab(NamedTuple):
    group: Group
    group_number: int
    order: int  # which of the solution's runs it shows
    parting: Parting | None

    @property
    def solution(self) -> Solution:
        return self.group.solution

    @property
    def run(self) -> Run:
        return self.solution.runs[self.order]

    @property
    def id(self) -> str:
        return f"{self.solution.runtime}-{self.order + 1}"


def tabs_of(solution: Solution, others: list[Solution], words: Wording) -> list[Tab]:
    """The solution's own tabs come first. Of other runtimes that agree with each other, the first must be traced."""
    answered = [solution, *(other for other in others if other.runs and not other.problem)]
    groups = sorted(grouped(answered), key=lambda group: group.solution is not solution)
    tabs: list[Tab] = []
    for number, group in enumerate(groups):
        first, parting = len(tabs), None
        if number:
            base = base_of(group, groups[:number])
            found, place = difference(base, group), [tab.group is base for tab in tabs].index(True)
            parting = Parting(place, difference_sentence(found, base, group, words, runtime_names), found.rule)
        tabs.append(Tab(group, number, 0, parting))
        if (count := playable_count(group.solution)) > 1:
            races = race_sentences(group.solution, words)
            tabs += (Tab(group, number, order, Parting(first, races[order - 1])) for order in range(1, count))
    return tabs


def playable_count(solution: Solution) -> int:
    """How many orders can be stepped through: the first, and as many more as there is room for."""
    sizes = accumulate(len(run.events) for run in takewhile(lambda run: run.events, solution.runs))
    return max(1, sum(size <= EVENTS_PER_GROUP for size in sizes))


def runtime_names(group: Group, words: Wording) -> str:
    return words("trace.item-separator").join(_short_name(each.runtime, words) for each in group.solutions)


def _short_name(runtime: Runtime, words: Wording) -> str:
    return words("export.module", title=runtime.profile.title) if runtime.is_module else runtime.profile.title


def runtime_note(group: Group, words: Wording) -> str:
    """Says which runtime's steps are shown, since those that print the same may get there differently."""
    agreeing = "export.agreeing/so-far" if group.doubt else "export.agreeing"
    key = "export.runs-in" if len(group.solutions) == 1 else agreeing
    return words(key, runtime=words.runtime(group.solution.runtime))


def notes(tab: Tab, words: Wording) -> Iterator[str]:
    """What must be said with a tab's answer."""
    if len(tab.solution.runs) > 1:
        yield count_sentence("export.varies", tab.solution, words)
    if tab.run.outcome.endless:
        yield cut_off_sentence(tab.run, words)
    yield from trait_sentences(tab.group, words)
    yield from dict.fromkeys(sentence for each in tab.group.solutions for sentence in caveats(each, words))


def orders_without_tabs(tab: Tab, words: Wording) -> Iterator[str]:
    """The outputs that there was no room to step through, each on one line."""
    solution = tab.solution
    for index in range(playable_count(solution), len(solution.runs)):
        title = words("export.without-steps", title=outcome_title(solution, index, words))
        outcome = solution.runs[index].outcome
        lines = " → ".join([*outcome.lines, *error_lines(outcome, words)]) or nothing_printed(outcome, words)
        yield words("summary.space").join([words("export.label", title=title), lines])


def setting(puzzle: ExportedPuzzle, others: list[Solution], words: Wording) -> Iterator[str]:
    """What to know before guessing."""
    yield from click_sentences(puzzle, words)
    for other in others:
        if other.problem and other.problem.code is not Problem.NEEDS_BROWSER:
            name = _short_name(other.runtime, words)
            yield words("compare.no-answer", other=name, message=words.notice(other.problem))
