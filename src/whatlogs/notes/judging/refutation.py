"""What is wrong with the claims about a snippet's whole output that no runtime bears out."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property

from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.judging.agreement import holds
from whatlogs.notes.judging.exact_blocks import block_lines, has_only_output, only_moves_errors
from whatlogs.notes.judging.findings import Finding, WrongBlock, WrongLetter, WrongList, unchecked
from whatlogs.notes.judging.hesitations import Charge, hesitation
from whatlogs.notes.judging.trials import Doubt, Trial, Trials, first_doubt
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.faults import fault_in, is_paraphrase
from whatlogs.notes.reading.items import Reading, read_items
from whatlogs.notes.reading.lines import opens_with_prose
from whatlogs.notes.reading.matching import end_of_match
from whatlogs.runtimes import COMPARED

MOST_READINGS = 60
LONGEST_PLAIN_LABEL = 20  # characters
LABEL_MARKUP = re.compile(r"<[^<>]*>|[*#>\s-]")


def refutation(trials: Trials, claims: list[Claim], runtimes: Runtimes) -> Finding | None:
    """About the claim that reads best. None if none of them seems to be a claim after all."""
    refuter = _Refuter(trials, runtimes)
    firm = [claim for claim in claims if claim.is_firm and not claim.is_guess]
    findings = [finding for claim in firm[:MOST_READINGS] if (finding := refuter.judge(claim))]
    best = max(findings, key=lambda each: (each.status is Status.WRONG, len(each.claimed or ())), default=None)
    return best and _with_copies(best, findings)


def _with_copies(best: Finding, findings: list[Finding]) -> Finding:
    """The same mistake may be stated twice, and fixing one copy would hide the other."""
    copies = [best]
    for other in findings:
        if other.claimed == best.claimed and not any(overlap(other.place, copy.place) for copy in copies):
            copies.append(other)
    return replace(best, mistakes=[mistake for copy in copies for mistake in copy.mistakes])


class _Refuter:
    def __init__(self, trials: Trials, runtimes: Runtimes) -> None:
        self._trials = trials
        self._runtimes = trials.in_order(runtimes)

    @cached_property
    def _trial(self) -> Trial:
        """The one that the claim is compared with."""
        able = (trial for trial in map(self._trials.of, self._runtimes) if not trial.cannot_run)
        return next(able, None) or self._trials.of(self._runtimes[0])

    @cached_property
    def _able(self) -> list[Trial]:
        trials = [self._trial] if self._trial.doubt else map(self._trials.of, self._runtimes)
        return [trial for trial in trials if not trial.cannot_run]

    @cached_property
    def _doubt(self) -> Doubt | None:
        return first_doubt(self._able or [self._trial])

    def judge(self, claim: Claim) -> Finding | None:
        if claim.is_formal:
            return self._block(claim)
        return self._choice(claim, claim.letter) if claim.letter else self._list(claim)

    def _block(self, claim: Claim) -> Finding:
        """A block that holds remarks or unknown lines is read as a list, so that a fix keeps its style."""
        trial, place = self._trial, claim.parts[0]
        is_plain = bool(trial.outcomes) and has_only_output(claim, trial.outcomes[0])
        doubt = self._doubt
        if is_plain and doubt and doubt.ground is Ground.THROWS and self._error_is_meant():
            doubt = next(filter(None, (self._trials.of(each).uncertainty for each in self._runtimes)), None)
        if doubt:
            return unchecked(place, doubt, trial.runtime)
        if not is_plain and (finding := self._list(claim)) and finding.status is Status.WRONG:
            fits_loosely = any(end_of_match(claim, each) for able in self._able for each in able.expected)
            if not fits_loosely:
                return finding
        is_declared = self._trials.snippet.is_declared_puzzle
        if not is_declared and (not is_plain or any(only_moves_errors(claim, each) for each in trial.outcomes)):
            return unchecked(place, Ground.INEXACT_BLOCK, trial.runtime)
        claimed, actual = [part.text for part in claim.parts], block_lines(trial.outcomes[0])
        fault = fault_in([(line,) for line in claimed], [(line.strip(),) for line in actual if line], trial.vocabulary)
        fault = fault if fault in (Ground.ORDER, Ground.MISSING_LINES) else Ground.DIFFERENT
        finding = Finding(Status.WRONG, place._replace(end=claim.parts[-1].end), trial.runtime, claimed, actual, fault)
        if is_plain and actual and len(trial.outcomes) == 1:
            finding.mistakes = [WrongBlock(claim.parts, actual)]
        return self._naming_other_runtime(claim, finding)

    def _error_is_meant(self) -> bool:
        """An undefined name suggests missing code, unless the file names its runtime. A TypeError does not."""
        errors = (self._trials.of(runtime).error or "" for runtime in self._runtimes)
        return self._trials.snippet.is_declared_puzzle or all(error.startswith("TypeError") for error in errors)

    def _list(self, claim: Claim) -> Finding | None:
        if not self._trial.expected:
            return self._unchecked(claim.parts[0]) if _is_plainly_announced(claim) else None
        expected = self._trial.expected[0]
        reading = read_items(claim, expected)
        if not (_reads_as_output(claim, reading, expected) or _is_plainly_announced(claim)):
            return None
        if self._doubt:
            return self._unchecked(claim.parts[0])
        fault = _fault(claim, reading, expected)
        charge = fault and Charge(self._trials.snippet, claim, reading, fault, expected, self._able)
        if not charge:
            finding = self._unchecked(claim.parts[0])
        elif ground := hesitation(charge):
            finding = unchecked(claim.parts[0], ground, self._trial.runtime)
        else:
            finding = self._wrong(charge)
        return replace(finding, claimed=reading.texts, actual=expected.outcome.lines)

    def _wrong(self, charge: Charge) -> Finding:
        trial, items = self._trial, charge.reading.items
        place = items[0].span._replace(end=items[-1].span.end)
        finding = Finding(Status.WRONG, place, trial.runtime, ground=charge.fault)
        if len(trial.outcomes) == 1:
            finding.mistakes = [WrongList(items, trial.outcomes[0].lines)]
        return self._naming_other_runtime(charge.claim, finding)

    def _naming_other_runtime(self, claim: Claim, finding: Finding) -> Finding:
        for runtime in COMPARED:
            if runtime not in self._runtimes and holds(claim, self._trials.of(runtime)):
                finding.ground, finding.details = Ground.TRUE_ELSEWHERE, {"runtime": runtime}
        return finding

    def _choice(self, claim: Claim, place: Span) -> Finding | None:
        if claim.footing < Footing.ANNOUNCED:
            return None  # the question is about something other than the output
        trial = self._trial
        letters = [letter for letter, text in claim.options.items() if self._holds(replace(claim, parts=[text]))]
        if self._doubt or len(letters) != 1:
            return self._unchecked(place)
        reading = read_items(claim, trial.expected[0])
        if reading.ragged or not all(map(trial.vocabulary.is_believable, reading.keys)):
            return self._unchecked(place)  # the option may describe the output in words
        finding = Finding(Status.WRONG, place, trial.runtime, reading.texts, trial.outcomes[0].lines)
        finding.ground, finding.details = Ground.OTHER_OPTION, {"letter": letters[0]}
        if len(trial.outcomes) == 1:
            finding.mistakes = [WrongLetter(place, letters[0])]
        return finding

    def _holds(self, claim: Claim) -> bool:
        return any(holds(claim, trial) for trial in self._able)

    def _unchecked(self, place: Span) -> Finding:
        return unchecked(place, self._doubt or Ground.UNREADABLE, self._trial.runtime)


def _reads_as_output(claim: Claim, reading: Reading, expected: Expected) -> bool:
    """It holds several printed lines, or is a clean list of the right length."""
    known = sum(key in expected.vocabulary.printed for key in reading.keys)
    is_clean_list = not (reading.ragged or claim.is_sentence)
    return known > 1 or (is_clean_list and len(reading.items) == len(expected.keys) > 2)


def _is_plainly_announced(claim: Claim) -> bool:
    """Even if it cannot be read, it is meant as the answer."""
    has_plain_label = len(LABEL_MARKUP.sub("", claim.label)) <= LONGEST_PLAIN_LABEL
    return claim.footing >= Footing.ANNOUNCED and has_plain_label and not opens_with_prose(claim.parts[0].text)


def _fault(claim: Claim, reading: Reading, expected: Expected) -> Ground | None:
    """A formal block is wrong even if it has nothing in common with the output."""
    if fault := fault_in(reading.keys, expected.keys, expected.vocabulary):
        return fault
    is_exact = claim.is_formal and reading.items and expected.keys and not reading.ragged
    differs = reading.keys != expected.keys and not is_paraphrase(reading.keys, expected.keys, expected.vocabulary)
    return Ground.DIFFERENT if is_exact and differs else None
