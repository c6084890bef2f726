"""What is wrong with the claims about a snippet's whole output that no runtime bears out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from whatlogs.model.profile import Runtime
from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import MARKUP
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.judging.agreement import holds, opens_with_value
from whatlogs.notes.judging.exact_blocks import block_lines, has_only_output, only_moves_errors
from whatlogs.notes.judging.false_alarms import Mismatch, false_alarm
from whatlogs.notes.judging.findings import Finding, WrongBlock, WrongLetter, WrongList, unchecked
from whatlogs.notes.judging.trials import Doubt, Trial, Trials, first_doubt
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.faults import fault_in, is_paraphrase
from whatlogs.notes.reading.items import Reading, read_items
from whatlogs.notes.reading.lines import opens_with_prose
from whatlogs.notes.reading.matching import end_of_match
from whatlogs.notes.reading.spread import printed_values
from whatlogs.notes.reading.tokens import key_of
from whatlogs.runtimes import COMPARED, COUNTERPARTS, NODE10

LONGEST_PLAIN_LABEL = 20  # characters


def refutations(trials: Trials, claims: list[Claim], runtimes: Runtimes) -> Iterator[tuple[Claim, Finding]]:
    """A finding for each of the claims that does seem to state the output."""
    refuter = _Refuter(trials, runtimes)
    for claim in claims:
        if finding := refuter.judge(claim):
            yield claim, finding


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

    @cached_property
    def _depends_on_the_context(self) -> bool:
        others = (each.of(self._trial.runtime) for each in self._trials.other_contexts)
        return any(not other.cannot_run and other.outcomes[:1] != self._trial.outcomes[:1] for other in others)

    def judge(self, claim: Claim) -> Finding | None:
        if claim.is_formal:
            return replace(self._block(claim), extent=claim.parts, is_formal=True)
        if claim.closed and any(each.needs_exact_text for each in self._trial.expected[:1]):
            return replace(self._block(claim), extent=claim.parts)
        if claim.letter:
            return self._choice(claim, claim.letter)
        return self._list(claim) or (self._unchecked(claim.parts[0]) if _resembles(claim, self._trial) else None)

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
        return self._unless_false_alarm(Mismatch(claim, trial, fault), finding)

    def _error_is_meant(self) -> bool:
        """An undefined name suggests missing code, unless the file names its runtime. A TypeError does not."""
        errors = (self._trials.of(runtime).error or "" for runtime in self._runtimes)
        return self._trials.snippet.is_declared_puzzle or all(error.startswith("TypeError") for error in errors)

    def _list(self, claim: Claim) -> Finding | None:
        trial = self._trial
        if not trial.expected:
            return self._unchecked(claim.parts[0]) if is_plainly_announced(claim) else None
        if not claim.is_firm and not opens_with_value(claim, trial):
            return None
        reading = read_items(claim, trial.expected[0])
        if not (_reads_as_output(claim, reading, trial.expected[0]) or is_plainly_announced(claim)):
            return None
        if not self._doubt:
            trial, reading = self._closest(claim)
        fault = None if self._doubt else _fault(claim, reading, trial.expected[0])
        finding = self._wrong(Mismatch(claim, trial, fault, reading)) if fault else self._unchecked(claim.parts[0])
        finding.extent, finding.is_sentence = [item.span for item in reading.items], claim.is_sentence
        return replace(finding, claimed=reading.texts, actual=trial.outcomes[0].lines)

    def _closest(self, claim: Claim) -> tuple[Trial, Reading]:
        """The runtime whose lines differ least from the claim's, whatever their order."""

        def distance(pair: tuple[Trial, Reading]) -> tuple[int, int]:
            claimed, printed = Counter(pair[1].keys), Counter(pair[0].expected[0].keys)
            strange = sum(not pair[0].vocabulary.is_believable(key) for key in claimed)  # a console may fold objects
            return (claimed - printed).total() + (printed - claimed).total(), strange

        return min(((trial, read_items(claim, trial.expected[0])) for trial in self._able), key=distance)

    def _wrong(self, mismatch: Mismatch) -> Finding:
        trial, items = mismatch.trial, mismatch.reading.items
        place = items[0].span._replace(end=items[-1].span.end)
        finding = Finding(Status.WRONG, place, trial.runtime, ground=mismatch.fault)
        if len(trial.outcomes) == 1:
            finding.mistakes = [WrongList(items, trial.outcomes[0].lines)]
        return self._unless_false_alarm(mismatch, finding)

    def _unless_false_alarm(self, mismatch: Mismatch, finding: Finding) -> Finding:
        """The finding, naming another runtime in which the claim is true; or else why it is `unchecked`."""
        claim = mismatch.claim
        if ground := false_alarm(mismatch) or (Ground.UNCLEAR_CONTEXT if self._depends_on_the_context else None):
            return unchecked(claim.letter or claim.parts[0], ground, mismatch.trial.runtime)
        others = (each for each in _likeliest_confusions(mismatch.trial.runtime) if each not in self._runtimes)
        if not claim.letter and (other := next((each for each in others if holds(claim, self._trials.of(each))), None)):
            finding.ground, finding.details = Ground.TRUE_ELSEWHERE, {"runtime": other}
            # The author may simply have run it in Node 26 or Firefox.
            for newer, older in COUNTERPARTS.items():
                if older == mismatch.trial.runtime and newer != other and holds(claim, self._trials.of(newer)):
                    finding.details["also"] = newer
        return finding

    def _choice(self, claim: Claim, place: Span) -> Finding:
        trial = self._trial
        if claim.confidence < Confidence.ANNOUNCED and all(each.is_one_value for each in trial.expected):
            return self._unchecked(place)  # the question may be about something other than the output
        letters = [letter for letter, text in claim.options.items() if self._holds(replace(claim, parts=[text]))]
        if len(letters) != 1:
            return self._unchecked(place)
        offers_the_error = trial.error and trial.error.partition(":")[0] in claim.options[letters[0]].text
        if self._doubt and not (offers_the_error and not any(each.uncertainty for each in (trial, *self._able))):
            return self._unchecked(place)
        reading = read_items(claim, trial.expected[0])
        if reading.is_unclear and not claim.parts[0].text.startswith("`"):
            return self._unchecked(place)  # the option may describe the output in words
        finding = Finding(Status.WRONG, place, trial.runtime, reading.texts, trial.outcomes[0].lines)
        finding.ground, finding.details = Ground.OTHER_OPTION, {"letter": letters[0]}
        if len(trial.outcomes) == 1:
            finding.mistakes = [WrongLetter(place, letters[0])]
        return self._unless_false_alarm(Mismatch(claim, trial, Ground.OTHER_OPTION), finding)

    def _holds(self, claim: Claim) -> bool:
        return any(holds(claim, trial) for trial in self._able or [self._trial])

    def _unchecked(self, place: Span) -> Finding:
        return unchecked(place, self._doubt or Ground.UNREADABLE, self._trial.runtime)


def _likeliest_confusions(runtime: Runtime) -> list[Runtime]:
    """The runtimes that a wrong claim about this one may have come from, likeliest first."""
    usual = [*reversed(COMPARED), *COUNTERPARTS]
    if runtime in COMPARED:
        return usual
    return sorted(usual, key=lambda each: (each.is_browser != runtime.is_browser, each is NODE10))


def _reads_as_output(claim: Claim, reading: Reading, expected: Expected) -> bool:
    """It holds several printed lines, or is a clean list of the right length."""
    if reading.is_quoted:
        return True
    known = sum(key in expected.vocabulary.printed for key in reading.keys)
    is_clean_list = not (reading.is_unclear or claim.is_sentence)
    if not claim.is_firm:
        return known > 1 and known >= len(expected.keys) - 1
    words = "".join(claim.label.split("`")[::2])  # a cue in backticks is only mentioned
    if claim.closed and expected.keys and phrases.has_strong_cue(words):
        return True
    is_set_apart = claim.closed and all(map(expected.vocabulary.is_believable, reading.keys))
    is_as_long = len(reading.items) == len(expected.keys)
    return known > 1 or (
        is_clean_list and bool(reading.items) and (is_set_apart or (is_as_long and len(reading.items) > 2))
    )


def _resembles(claim: Claim, trial: Trial) -> bool:
    """Nothing announces the fence, but it is mostly the output, or as many lines that could each be printed."""
    if not claim.fills_next_fence or not trial.expected:
        return False
    expected = trial.expected[0]
    claimed = [key for line in printed_values([part.text for part in claim.parts]) if (key := key_of(line))]
    shared = Counter(chain(*claimed)) & Counter(chain(*expected.keys))
    is_alike = 2 * shared.total() > max(sum(map(len, keys)) for keys in (claimed, expected.keys))
    is_as_long = bool(claimed) and len(claimed) == len(expected.keys)
    return is_alike or (is_as_long and all(map(expected.vocabulary.is_believable, claimed)))


def is_plainly_announced(claim: Claim) -> bool:
    """Even if it cannot be read, it is meant as the answer."""
    has_plain_label = len(MARKUP.sub("", claim.label)) <= LONGEST_PLAIN_LABEL
    return claim.confidence >= Confidence.ANNOUNCED and has_plain_label and not opens_with_prose(claim.parts[0].text)


def _fault(claim: Claim, reading: Reading, expected: Expected) -> Ground | None:
    """A formal block is wrong even if it has nothing in common with the output."""
    if fault := fault_in(reading.keys, expected.keys, expected.vocabulary):
        return fault
    is_exact = claim.is_formal and reading.items and expected.keys and not reading.is_unclear
    differs = reading.keys != expected.keys and not is_paraphrase(reading.keys, expected.keys, expected.vocabulary)
    return Ground.DIFFERENT if is_exact and differs else None
