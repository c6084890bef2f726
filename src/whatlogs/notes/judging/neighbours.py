"""Decides which snippet an answer is about, where it stands beside another one."""

from __future__ import annotations

from dataclasses import replace

from whatlogs.model.verdicts import Status
from whatlogs.notes.claims import claims_of
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Finding
from whatlogs.notes.judging.outputs import judge_outputs
from whatlogs.notes.judging.refutation import is_plainly_announced
from whatlogs.notes.judging.trials import Trials

FRAGMENTS_PASSED = 6
LONGEST_WALK_THROUGH = 12  # snippets
LONGEST_INFORMAL = 30_000  # characters; folders of notes hold vendored code too
PRINTERS = frozenset({"console", "alert", "process"})


def judge_with_neighbours(trials: Trials, values: list[Finding]) -> list[Finding]:
    """The findings on the snippet's whole output, without the answers that belong to a neighbour."""
    snippet = trials.snippet
    findings = judge_outputs(trials, [claim for claim in _own_claims(snippet) if not _is_a_value(claim, values)])
    if not all(each.holds for each in findings):
        findings = _without_answers_of_neighbours(snippet, findings)
    return findings or _claimed_further_on(trials)


def _is_a_value(claim: Claim, values: list[Finding]) -> bool:
    """A bare comment that holds for its own statement is not worth a run as the whole output."""
    places = (each.place for each in values if each.holds and each.place)
    return not claim.is_firm and len(claim.parts) == 1 and any(each.start <= claim.start < each.end for each in places)


def _own_claims(snippet: Snippet) -> list[Claim]:
    if not snippet.comments and _is_excerpt(snippet):
        return []
    claims = claims_of(snippet)
    if len(snippet.code) > LONGEST_INFORMAL:
        return [claim for claim in claims if claim.is_formal]
    return claims if _may_print(snippet) else [claim for claim in claims if is_plainly_announced(claim)]


def _may_print(snippet: Snippet) -> bool:
    cells = (snippet, *snippet.contexts[0])
    return (
        snippet.is_page
        or bool(snippet.is_file and "./" in snippet.code)
        or any(each.bindings.used & PRINTERS for each in cells)
    )


def _is_excerpt(snippet: Snippet) -> bool:
    """A walk-through quotes a puzzle piece by piece. What follows a piece is about the whole."""
    piece, other = snippet.squeezed_code, snippet.previous
    for _ in range(LONGEST_WALK_THROUGH):
        if other is None:
            break
        if piece != other.squeezed_code and piece in other.squeezed_code:
            return True
        other = other.previous
    return False


def _without_answers_of_neighbours(snippet: Snippet, findings: list[Finding]) -> list[Finding]:
    """An answer may lead into the next snippet, follow "which is equivalent to", or be the first of a pair."""
    previous = snippet.previous
    outside = [each for each in findings if each.spans[0].start > snippet.lines[-1].end]
    if not outside:
        return findings
    claims = [claim for claim in claims_of(snippet) if claim.start > snippet.lines[-1].end]
    theirs: list[Finding] = []
    if previous and not previous.after and len(outside) > 1:
        theirs += _claimed_further_on(Trials(previous))
    for other in filter(None, (previous, snippet.following)):
        trials = Trials(other)
        own = [claim for claim in _own_claims(other) if claim.start > other.lines[0].start]
        # If the neighbour has an answer of its own, this snippet is a variant with a wrong one.
        if _may_print(other) and not any(each.holds for each in judge_outputs(trials, own)):
            theirs += [each for each in judge_outputs(trials, claims) if each.holds]
    return [each for each in findings if each.holds or not any(map(each.overlaps, theirs))]


def _claimed_further_on(trials: Trials) -> list[Finding]:
    """The answer may come after fragments that explain the puzzle, or after a second puzzle that is set beside it."""
    snippet, other = trials.snippet, trials.snippet.following
    if other is None or not _may_print(snippet) or snippet.files:
        return []
    if not snippet.after and not _is_fragment(other):
        return _first_of_two_answers(trials, other)
    for _ in range(FRAGMENTS_PASSED):
        if other is None or not _is_fragment(other):
            break
        claims = [replace(claim, is_aside=True) for claim in claims_of(other) if not claim.is_guess]
        if held := [each for each in judge_outputs(trials, claims) if each.holds]:
            return held[:1]
        other = other.following
    return []


def _first_of_two_answers(trials: Trials, second: Snippet) -> list[Finding]:
    """Two snippets in a row may be followed by an answer for each, in their order, or by one for both."""
    claims = [claim for claim in claims_of(second) if claim.start > second.lines[-1].end and not claim.is_guess]
    ours = sorted(judge_outputs(trials, claims), key=lambda each: each.spans[0].start)
    if held := [each for each in ours if each.holds]:
        return held[:1]
    theirs = judge_outputs(Trials(second), claims)
    for first in ours[:1]:
        is_taken = any(each.holds and each.overlaps(first) for each in theirs)
        has_another = any(each.spans[0].start >= first.spans[-1].end for each in theirs)
        if first.status is Status.WRONG and has_another and not is_taken:
            return [first]
    return []


def _is_fragment(snippet: Snippet) -> bool:
    if not _may_print(snippet) or _is_excerpt(snippet):
        return True
    trial = Trials(snippet).likeliest(required_by(snippet)[0])
    return not trial.outcomes or trial.cannot_run or not trial.outcomes[0].lines
