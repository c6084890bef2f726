"""Which claims about a snippet's whole output a runtime bears out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from whatlogs.model.notices import Assumption
from whatlogs.model.records import NamedTuple
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.exact_blocks import is_exact, quotes_every_line
from whatlogs.notes.judging.findings import Finding, right, unchecked
from whatlogs.notes.judging.options import closest_options
from whatlogs.notes.judging.trials import Doubt, Trial, Trials
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.faults import is_paraphrase
from whatlogs.notes.reading.items import read_items
from whatlogs.notes.reading.lines import line_of, opens_with_prose
from whatlogs.notes.reading.matching import end_of_match

LONGEST_PREFIX = 6  # tokens of list marks and the like


class Match(NamedTuple):
    claim: Claim
    outcome: int  # its position in `Trial.expected`
    end: int  # of the matching text, in the note


def agreement(trials: Trials, claims: list[Claim], runtimes: Runtimes) -> dict[Claim, Finding]:
    """For each claim that matches an outcome, the best that any of the runtimes says for it."""
    best: dict[Claim, Finding] = {}
    for runtime in trials.in_order(runtimes) if claims else ():
        trial = trials.of(runtime)
        matches = list(_matches(claims, trial))
        for match in matches:
            finding = _finding(match, {each.outcome for each in matches}, trial)
            if match.claim not in best or finding.status is Status.OK:
                best[match.claim] = finding
        settled = [span for each in best.values() if each.status is Status.OK for span in each.spans]
        claims = [claim for claim in claims if not any(overlap(claim.parts[0], span) for span in settled)]
        if not trial.cannot_run:
            claims = [claim for claim in claims if claim in best or _is_worth_another_run(claim, trial)]
        if not claims or trial.is_costly_doubt:  # each further runtime would take as long
            break
    return best


def holds(claim: Claim, trial: Trial) -> bool:
    return any(_matches([claim], trial))


def _matches(claims: list[Claim], trial: Trial) -> Iterator[Match]:
    for claim in claims:
        for index, expected in enumerate(trial.expected):
            if _could_match_by_chance(claim, expected):
                continue
            if end := _end_of_claim(claim, expected, trial.snippet):
                yield Match(claim, index, end)
                break


def _end_of_claim(claim: Claim, expected: Expected, snippet: Snippet) -> int | None:
    """A file that does not name its runtime may be a note, whose block may have remarks around the exact lines."""
    if not claim.is_formal:
        if expected.needs_exact_text and not quotes_every_line(claim, expected.outcome):
            return None
        return end_of_match(claim, expected) or _end_of_paraphrase(claim, expected)
    if is_exact(claim, expected.outcome):
        return claim.parts[-1].end
    is_annotated = not snippet.is_declared_puzzle and quotes_every_line(claim, expected.outcome)
    return end_of_match(claim, expected) if is_annotated else None


def _could_match_by_chance(claim: Claim, expected: Expected) -> bool:
    return expected.is_one_value and not claim.is_firm and not claim.closed


def _end_of_paraphrase(claim: Claim, expected: Expected) -> int | None:
    is_list = len(claim.parts) > 1 or claim.is_sentence
    if not (claim.is_firm and is_list) or claim.options or expected.outcome.endless:
        return None
    reading = read_items(claim, expected)
    return reading.items[-1].part.end if is_paraphrase(reading.keys, expected.keys, expected.vocabulary) else None


def opens_with_value(claim: Claim, trial: Trial) -> bool:
    line = line_of(claim.parts[0].text)
    starts = range(min(len(line), LONGEST_PREFIX))
    return any(any(trial.vocabulary.ends_from(line, start, believable=True)) for start in starts)


def _is_worth_another_run(claim: Claim, trial: Trial) -> bool:
    """Most candidates are plain prose, which no runtime will print."""
    is_terse = claim.is_firm and not opens_with_prose(claim.parts[0].text)
    return claim.is_formal or is_terse or opens_with_value(claim, trial)


def _finding(match: Match, listed: set[int], trial: Trial) -> Finding:
    """`listed` are the outcomes that any of the note's claims match."""
    claim, count, outcome = match.claim, len(trial.outcomes), trial.expected[match.outcome].outcome
    extent = [part._replace(end=min(part.end, match.end)) for part in claim.parts if part.start < match.end]
    place = claim.letter or claim.parts[0]._replace(end=match.end)
    if doubt := _doubt_about_a_match(claim, trial) or _doubt_about_an_option(claim, trial):
        finding = unchecked(place, doubt, trial.runtime)
        finding.claimed = finding.actual = outcome.lines
    elif match.outcome >= count:
        usual = trial.outcomes[0].lines
        finding = Finding(Status.RACY, place, trial.runtime, outcome.lines, usual, Ground.ONLY_WHEN_STALLED)
    else:
        lists_every_order = claim.is_formal and listed >= set(range(count)) and trial.solution.complete
        finding = right(place, trial, outcome.lines, races=count > 1 and not lists_every_order)
    admits_race = len(listed) > 1 or phrases.ADMITS_RACE.search(trial.snippet.surroundings) is not None
    return replace(finding, admitted=admits_race and not claim.is_formal, extent=extent, is_formal=claim.is_formal)


def _doubt_about_an_option(claim: Claim, trial: Trial) -> Doubt | None:
    """Another option may fit the output as well as the chosen one."""
    options = [each for each in claim.options.values() if holds(replace(claim, parts=[each]), trial)]
    return Doubt(Ground.UNREADABLE) if options and closest_options(options, trial) != {claim.parts[0].text} else None


def _doubt_about_a_match(claim: Claim, trial: Trial) -> Doubt | None:
    """A match proves nothing if it rests on an assumption, or if the run broke off where the note expects no error."""
    # A puzzle that names its runtime is meant as whatlogs runs it, with requests that succeed and no other files.
    is_named = trial.snippet.is_declared_puzzle or any(each.startswith("runtime=") for each in trial.snippet.directives)
    meant = (Assumption.NETWORK, Assumption.NO_SUCH_FILE) if is_named else ()
    if doubts := [notice for notice in trial.solution.assumptions if notice.code not in meant]:
        return Doubt(Ground.ASSUMES, notice=doubts[0])
    lacks_a_name = trial.error is not None and trial.error.startswith("ReferenceError")
    texts = (trial.snippet.surroundings, *(part.text for part in claim.parts))
    return trial.doubt if lacks_a_name and not any(map(phrases.ERROR.search, texts)) else None
