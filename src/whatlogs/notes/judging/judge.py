"""One snippet's verdict, from all that its note says about it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.claims import claims_of
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.claims.runtimes import Runtimes, by_runtimes, named_in, required_by, with_old_version
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.agreement import Agreement, agreement
from whatlogs.notes.judging.findings import Finding, unchecked
from whatlogs.notes.judging.fragments import claims_nothing, may_be_incomplete
from whatlogs.notes.judging.margins import judge_margins
from whatlogs.notes.judging.neighbours import claimed_further_on, is_about_a_neighbour
from whatlogs.notes.judging.refutation import refutation
from whatlogs.notes.judging.trials import Doubt, Trials

Judged: TypeAlias = list[tuple[Snippet, list[Finding]]]

SEVERITY = (Status.UNCLAIMED, Status.UNCHECKED, Status.OK, Status.RACY, Status.WRONG)


def judge(snippet: Snippet) -> list[Finding]:
    """One finding for each wrong claim, or else one for the snippet."""
    try:
        findings = [] if claims_nothing(snippet) else _Judge(snippet).findings()
    except Refusal as refusal:
        findings = [_unanswered(snippet, refusal.notice)]
    except Exception as error:  # our own bug must not keep the note's other snippets from being checked
        findings = [_unanswered(snippet, internal_error(error))]
    wrong = [finding for finding in findings if finding.status is Status.WRONG]
    if wrong and may_be_incomplete(snippet):
        return [unchecked(wrong[0].place or snippet.lines[0], Ground.FRAGMENT)]
    return wrong or [max(findings, key=lambda each: SEVERITY.index(each.status), default=Finding(Status.UNCLAIMED))]


def internal_error(error: Exception) -> Notice:
    return Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")


def _unanswered(snippet: Snippet, notice: Notice) -> Finding:
    return unchecked(snippet.lines[0], Doubt(Ground.NO_ANSWER, notice=notice))


class _Judge:
    """First looks for claims that hold, and only then for faults in the rest."""

    def __init__(self, snippet: Snippet) -> None:
        self._snippet = snippet
        self._trials = Trials(snippet)
        self._required = required_by(snippet)
        self._groups = by_runtimes(claims_of(snippet), snippet)
        self._agreed = {runtimes: agreed for runtimes in self._groups if (agreed := self._agreement(runtimes))}

    def findings(self) -> list[Finding]:
        findings = self._all_findings()
        # A block that could not be checked does not pass because a margin or another block holds.
        blocks = [claim.parts[0] for claims in self._groups.values() for claim in claims if claim.is_formal]
        if any(each.status is Status.UNCHECKED and each.place in blocks for each in findings):
            return [each for each in findings if each.status is not Status.OK]
        return findings

    def _all_findings(self) -> list[Finding]:
        if self._agreed:
            held = [agreed.finding for agreed in self._agreed.values()]
            return [*held, *self._refutations(held)]
        margins = judge_margins(self._trials, with_old_version(self._required[0], self._snippet))
        refuted = list(self._refutations([finding for finding in margins if finding.status is Status.OK]))
        if refuted or any(finding.status is not Status.UNCHECKED for finding in margins):
            # One comment can be read both as a margin and as the whole output.
            wrong = [finding.place for finding in refuted if finding.status is Status.WRONG and finding.place]
            return [*refuted, *(each for each in margins if not any(overlap(each.place, place) for place in wrong))]
        further_on = claimed_further_on(self._trials, self._required[0])
        return [further_on] if further_on else margins

    def _agreement(self, runtimes: Runtimes) -> Agreement | None:
        group = self._groups[runtimes]
        claims = [claim for claim in group if claim.is_formal] or [claim for claim in group if not claim.is_question]
        if agreed := agreement(self._trials, claims, runtimes):
            return agreed
        firm = [claim for claim in claims if claim.is_firm]
        completed = self._trials.completed(runtimes) if firm else None
        return agreement(completed, firm, runtimes) if completed else None

    def _refutations(self, held: list[Finding]) -> Iterator[Finding]:
        for runtimes in self._groups:
            claims = self._unsettled(runtimes, held)
            finding = refutation(self._trials, claims, runtimes)
            is_wrong = finding is not None and finding.status is Status.WRONG
            if finding and not (is_wrong and is_about_a_neighbour(self._snippet, claims, runtimes)):
                yield finding

    def _unsettled(self, runtimes: Runtimes, held: list[Finding]) -> list[Claim]:
        """Beside a claim that holds, another one counts only if it is formal or is about other runtimes."""
        claims, agreed = self._groups[runtimes], self._agreed.get(runtimes)
        if formal := [claim for claim in claims if claim.is_formal]:
            return [claim for claim in formal if not agreed or claim not in agreed.claims]
        if agreed:  # a guess that happens to be right does not excuse "the actual output"
            by_luck = all(claim.is_guess for claim in agreed.claims)
            return [claim for claim in claims if by_luck and claim.ends_a_guess and claim not in agreed.claims]
        if len(self._required) > 1:
            return claims
        apart = [claim for claim in claims if not _is_another_reading(claim, held)]
        return [claim for claim in apart if not self._agreed or named_in(claim.label)]


def _is_another_reading(claim: Claim, held: list[Finding]) -> bool:
    """Of text that holds. The columns of a table overlap too, but they are not the same text."""
    return not claim.is_pieced and any(overlap(finding.place, claim.parts[0]) for finding in held)
