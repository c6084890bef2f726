"""Which claims about a snippet's whole output a runtime bears out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from whatlogs.model.notices import Assumption
from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.exact_blocks import is_exact, quotes_every_line
from whatlogs.notes.judging.findings import Finding, right, unchecked
from whatlogs.notes.judging.trials import Trial, Trials
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.faults import is_paraphrase
from whatlogs.notes.reading.items import read_items
from whatlogs.notes.reading.lines import line_of, opens_with_prose
from whatlogs.notes.reading.matching import end_of_match

LONGEST_PREFIX = 6  # tokens of list marks and the like


class Match(NamedTuple):
    claim: Claim
    outcome: int  # its position in `Trial.expected`
    place: Span


class Agreement(NamedTuple):
    finding: Finding
    claims: list[Claim]  # all that hold


def agreement(trials: Trials, claims: list[Claim], runtimes: Runtimes) -> Agreement | None:
    """The best that any of the runtimes says for any of the claims."""
    best = None
    for runtime in trials.in_order(runtimes):
        if not claims:
            break
        trial = trials.of(runtime)
        if found := list(_matches(claims, trial)):
            agreed = Agreement(_finding(trials.snippet, found, trial), [match.claim for match in found])
            if agreed.finding.status is Status.OK:
                return agreed
            best = best or agreed
        elif trial.is_costly_doubt:
            break  # each further runtime would take as long
        if not trial.cannot_run:
            claims = [claim for claim in claims if _is_worth_another_run(claim, trial)]
    return best


def holds(claim: Claim, trial: Trial) -> bool:
    return any(_matches([claim], trial))


def _matches(claims: list[Claim], trial: Trial) -> Iterator[Match]:
    for claim in claims:
        for index, expected in enumerate(trial.expected):
            if _could_match_by_chance(claim, expected):
                continue
            if end := _end_of_claim(claim, expected, trial.snippet):
                yield Match(claim, index, claim.letter or claim.parts[0]._replace(end=end))
                break


def _end_of_claim(claim: Claim, expected: Expected, snippet: Snippet) -> int | None:
    """A file that does not name its runtime may be a note, whose block may have remarks around the exact lines."""
    if not claim.is_formal:
        return end_of_match(claim, expected) or _end_of_paraphrase(claim, expected)
    if is_exact(claim, expected.outcome):
        return claim.parts[-1].end
    is_annotated = not snippet.is_declared_puzzle and quotes_every_line(claim, expected.outcome)
    return end_of_match(claim, expected) if is_annotated else None


def _could_match_by_chance(claim: Claim, expected: Expected) -> bool:
    """One value turns up anywhere."""
    return len(expected.keys) < 2 and not claim.is_firm and not claim.closed


def _end_of_paraphrase(claim: Claim, expected: Expected) -> int | None:
    is_list = len(claim.parts) > 1 or claim.is_sentence
    if not (claim.is_firm and is_list) or claim.options or expected.outcome.endless:
        return None
    reading = read_items(claim, expected)
    return reading.items[-1].part.end if is_paraphrase(reading.keys, expected.keys, expected.vocabulary) else None


def _is_worth_another_run(claim: Claim, trial: Trial) -> bool:
    """Most candidates are plain prose, which no runtime will print."""
    line = line_of(claim.parts[0].text)
    starts = range(min(len(line), LONGEST_PREFIX))
    opens_with_value = any(any(trial.vocabulary.ends_from(line, start, believable=True)) for start in starts)
    return claim.is_formal or opens_with_value or (claim.is_firm and not opens_with_prose(line.text))


def _finding(snippet: Snippet, found: list[Match], trial: Trial) -> Finding:
    match = _clearest(found)
    listed, count = {each.outcome for each in found}, len(trial.outcomes)
    if count > 1 and trial.assumes(Assumption.RANDOM):
        return unchecked(match.place, trial.doubt or Ground.UNREADABLE, trial.runtime)
    lines = trial.expected[match.outcome].outcome.lines
    lists_every_order = match.claim.is_formal and listed >= set(range(count)) and trial.solution.complete
    if min(listed) >= count:
        usual = trial.outcomes[0].lines
        finding = Finding(Status.RACY, match.place, trial.runtime, lines, usual, Ground.ONLY_WHEN_STALLED)
    else:
        finding = right(match.place, trial, lines, races=count > 1 and not lists_every_order)
    admits_race = len(listed) > 1 or phrases.ADMITS_RACE.search(snippet.surroundings) is not None
    return replace(finding, admitted=admits_race and not match.claim.is_formal)


def _clearest(found: list[Match]) -> Match:
    """The firmest. Of several readings of the first place, the one that starts nearest to the values."""

    def clarity(match: Match) -> tuple[Footing, int]:
        return match.claim.footing, match.claim.start if overlap(match.place, found[0].place) else 0

    return max(found, key=clarity)
