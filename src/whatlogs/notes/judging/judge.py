"""The verdicts on all that a note says about one snippet: one for each claim."""

from __future__ import annotations

import re
from typing import TypeAlias

from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.claims.runtimes import Runtimes, held_to, required_by, with_mentioned
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Finding, unchecked
from whatlogs.notes.judging.merging import merged, worst_of_each
from whatlogs.notes.judging.neighbours import judge_with_neighbours
from whatlogs.notes.judging.ranks import judge_ranks, without_blanks
from whatlogs.notes.judging.trials import Doubt, Trials
from whatlogs.notes.values import judge_values

QUOTED = re.compile(r"""(['"])[^'"]*\1""")

Judged: TypeAlias = list[tuple[Snippet, list[Finding]]]


def judge(snippet: Snippet) -> list[Finding]:
    """One finding for each claim, in the note's order, or else a single `unclaimed`."""
    try:
        return _findings(snippet) or [Finding(Status.UNCLAIMED)]
    except Refusal as refusal:
        notice = refusal.notice
    except Exception as error:  # our own bug must not keep the note's other snippets from being checked
        notice = internal_error(error)
    return [unchecked(snippet.lines[0], Doubt(Ground.NO_ANSWER, notice=notice))]


def internal_error(error: Exception) -> Notice:
    return Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")


def _findings(snippet: Snippet) -> list[Finding]:
    trials = Trials(snippet)
    required = [with_mentioned(runtimes, snippet) for runtimes in required_by(snippet)]
    values = worst_of_each([each for runtimes in required for each in _values(snippet, runtimes)])
    ranks = worst_of_each([each for runtimes in required if (each := judge_ranks(trials, runtimes, values))])
    findings = merged(judge_with_neighbours(trials, values), merged(ranks, without_blanks(values)))
    findings.sort(key=lambda each: each.place.start if each.place else 0)
    first_true = next((index for index, each in enumerate(findings) if each.holds), len(findings))
    return [*findings[:first_true], *(_unless_a_variant(each, snippet) for each in findings[first_true:])]


def _unless_a_variant(finding: Finding, snippet: Snippet) -> Finding:
    """Once a lone printed line has its true answer, prose that gives another value tells what other code prints."""
    if finding.status is not Status.WRONG or not finding.is_sentence or len(finding.actual or ()) != 1:
        return finding
    is_in_prose = finding.spans[0].start > snippet.lines[-1].end
    return unchecked(finding.spans[0], Ground.HEDGED, finding.runtime) if is_in_prose else finding


def _values(snippet: Snippet, runtimes: Runtimes) -> list[Finding]:
    """The findings on single values. One whose comment names its runtime is judged there."""
    own = {each.text.line: held for each in snippet.comments if (held := held_to(QUOTED.sub("", each.text.text)))}
    return [
        finding
        for wanted in dict.fromkeys([runtimes, *own.values()])
        for finding in judge_values(snippet, wanted)
        if finding.place and own.get(finding.place.line, runtimes) == wanted
    ]
