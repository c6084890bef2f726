"""Answers that stand beside one snippet and are about another."""

from __future__ import annotations

from dataclasses import replace

from whatlogs.notes.claims import claims_of
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.agreement import agreement
from whatlogs.notes.judging.findings import Finding
from whatlogs.notes.judging.fragments import claims_nothing
from whatlogs.notes.judging.trials import Trials

FRAGMENTS_PASSED = 6


def is_about_a_neighbour(snippet: Snippet, claims: list[Claim], runtimes: Runtimes) -> bool:
    """It may lead into the next snippet, or follow "which is equivalent to".

    But if that neighbour has an answer of its own after it, this snippet is a variant with a wrong one.
    """
    outside = [claim for claim in claims if claim.is_firm and claim.start > snippet.lines[-1].end]
    for other in filter(None, (snippet.previous, snippet.following) if outside else ()):
        trials = Trials(other)
        own = [claim for claim in claims_of(other) if claim.start > other.lines[0].start]
        if agreement(trials, outside, runtimes) and not agreement(trials, own, runtimes):
            return True
    return False


def claimed_further_on(trials: Trials, runtimes: Runtimes) -> Finding | None:
    """The answer may come after fragments that explain the puzzle, or after a second puzzle that is set beside it.

    That far off, it counts only if it is right.
    """
    other = trials.snippet.following
    twin = None if trials.snippet.after else other
    for _ in range(FRAGMENTS_PASSED):
        if other is None or not (other is twin or _is_fragment(other, runtimes)):
            break
        claims = [replace(claim, footing=Footing.POSSIBLE) for claim in claims_of(other) if not claim.is_guess]
        if agreed := agreement(trials, claims, runtimes):
            return agreed.finding
        other = other.following
    return None


def _is_fragment(snippet: Snippet, runtimes: Runtimes) -> bool:
    if claims_nothing(snippet):
        return True
    trial = Trials(snippet).likeliest(runtimes)
    return not trial.outcomes or trial.cannot_run or not trial.outcomes[0].lines
