"""Judges the claims about a snippet's whole output, for one set of runtimes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runs import last_sentence
from whatlogs.notes.claims.runtimes import Runtimes, surroundings
from whatlogs.notes.finding.blocks import Fence
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Edit, Finding, overlap, unchecked
from whatlogs.notes.judging.trials import Doubt, Trial, Trials
from whatlogs.notes.reading.faults import fault_in, is_paraphrase
from whatlogs.notes.reading.items import ItemReader, Reading
from whatlogs.notes.reading.lines import is_prose, line_of
from whatlogs.notes.reading.matching import Expected, Matcher
from whatlogs.notes.reading.tokens import contains, key_of
from whatlogs.notes.rewriting import rewritten_list
from whatlogs.notices import Assumption
from whatlogs.results import Runtime
from whatlogs.source import Span
from whatlogs.verdicts import Ground, Status

MOST_READINGS = 60
LONGEST_PREFIX = 6  # tokens of list marks and the like


class Match(NamedTuple):
    claim: Claim
    outcome: int  # its position in `Trial.expected`
    place: Span


def is_guess(claim: Claim) -> bool:
    """In "I thought it was a, but really it is b", only what follows "really" counts."""
    label = phrases.GUESS_OVER.split(claim.label)[-1]
    return phrases.NOT_AN_ANSWER.search(label) is not None


def matches(snippet: Snippet, claims: list[Claim], trial: Trial) -> Iterator[Match]:
    for claim in claims:
        for index, expected in enumerate(trial.expected):
            if len(expected.keys) < 2 and claim.footing is Footing.POSSIBLE and not claim.closed:
                continue  # one value turns up anywhere
            end = Matcher(claim, expected, may_be_glued=snippet.may_be_glued).match()
            if end is None and claim.footing > Footing.POSSIBLE and len(claim.parts) + claim.is_sentence > 1:
                end = _paraphrased(snippet, claim, expected)
            if end is not None:
                yield Match(claim, index, claim.letter or claim.parts[0]._replace(end=end))
                break


def _paraphrased(snippet: Snippet, claim: Claim, expected: Expected) -> int | None:
    if claim.footing is Footing.FORMAL or claim.options:
        return None
    items = _read(snippet, claim, expected).items
    return (
        items[-1].part.end if is_paraphrase([item.key for item in items], expected.keys, expected.vocabulary) else None
    )


def _read(snippet: Snippet, claim: Claim, expected: Expected) -> Reading:
    return ItemReader(claim, expected.vocabulary, expected.outcome.errors, may_be_glued=snippet.may_be_glued).read()


def confirmed(trials: Trials, claims: list[Claim], runtimes: Runtimes) -> tuple[Finding, list[Claim]] | None:
    """The best that any of the runtimes says for any of the claims, and the claims that it bears out."""
    best: tuple[Finding, list[Claim]] | None = None
    for runtime in trials.in_order(runtimes):
        if not claims:
            break
        trial = trials.of(runtime)
        if found := list(matches(trials.snippet, claims, trial)):
            finding = _agreement(trials.snippet, found, trial)
            if best is None or finding.status is Status.OK:
                best = finding, [match.claim for match in found]
            if finding.status is Status.OK:
                break
        elif trial.is_slow:
            break  # each further runtime would take as long
        if not trial.cannot_run:
            claims = [claim for claim in claims if _is_worth_another_run(claim, trial)]
    return best


def _is_worth_another_run(claim: Claim, trial: Trial) -> bool:
    """Most candidates are plain prose, which no runtime will print."""
    line = line_of(claim.parts[0].text)
    starts = range(min(len(line), LONGEST_PREFIX))
    opens_with_value = any(any(trial.vocabulary.ends_from(line, start, believable=True)) for start in starts)
    return opens_with_value or (claim.footing > Footing.POSSIBLE and not is_prose(line.text[:200]))


def _agreement(snippet: Snippet, found: list[Match], trial: Trial) -> Finding:
    match = max(
        found,
        key=lambda each: (each.claim.footing, each.claim.parts[0].start if overlap(each.place, found[0].place) else 0),
    )
    lines = trial.expected[match.outcome].outcome.lines
    finding = Finding(Status.OK, match.place, trial.runtime, lines, lines)
    listed, count = {each.outcome for each in found}, len(trial.outcomes)
    if count > 1 and trial.assumes(Assumption.RANDOM):
        return unchecked(match.place, trial.doubt or Ground.UNREADABLE, trial.runtime)
    if min(listed) >= count:
        finding = replace(finding, status=Status.RACY, actual=trial.outcomes[0].lines, ground=Ground.ONLY_WHEN_STALLED)
    elif count > 1 and not (match.claim.footing is Footing.FORMAL and listed >= set(range(count))):
        finding = replace(finding, status=Status.RACY, ground=Ground.RACE, details={"count": count})
    said = not snippet.is_file or match.claim.footing is not Footing.FORMAL
    finding.admitted = said and (len(listed) > 1 or phrases.ADMITS_RACE.search(surroundings(snippet)) is not None)
    return finding


class Refutation:
    """Looks for what is wrong with claims that no runtime bears out."""

    def __init__(self, trials: Trials, runtimes: Runtimes) -> None:
        self._trials = trials
        self._snippet = trials.snippet
        self._runtimes = trials.in_order(runtimes)

    @cached_property
    def _trial(self) -> Trial:
        able = (trial for trial in map(self._trials.of, self._runtimes) if not trial.cannot_run)
        return next(able, None) or self._trials.of(self._runtimes[0])

    @cached_property
    def _able(self) -> list[Trial]:
        trials = [self._trial] if self._trial.doubt else map(self._trials.of, self._runtimes)
        return [trial for trial in trials if not trial.cannot_run]

    @cached_property
    def _doubt(self) -> Doubt | None:
        return next(filter(None, (trial.doubt for trial in self._able or [self._trial])), None)

    def of(self, claims: list[Claim]) -> Finding | None:
        """About the claim that reads best. None if none of them seems to be a claim after all."""
        firm = [claim for claim in claims if claim.footing > Footing.POSSIBLE and not is_guess(claim)]
        findings = [finding for claim in firm[:MOST_READINGS] if (finding := self._judge(claim))]
        best = max(findings, key=lambda each: (each.status is Status.WRONG, len(each.claimed or ())), default=None)
        places = [best.place] if best else []
        for other in findings:
            # The same mistake may be stated twice, and fixing one copy would hide the other.
            if best and other.claimed == best.claimed and not any(overlap(other.place, place) for place in places):
                places.append(other.place)
                best.edits += other.edits
        return best

    def _judge(self, claim: Claim) -> Finding | None:
        if claim.options:
            return self._choice(claim)
        place, trial = claim.parts[0], self._trial
        readings = [(_read(self._snippet, claim, expected), expected) for expected in trial.expected[:1]]
        known = sum(item.key in trial.vocabulary.printed for reading, _ in readings for item in reading.items)
        has_the_shape = any(
            len(reading.items) == len(expected.keys) > 2 and not (reading.ragged or claim.is_sentence)
            for reading, expected in readings
        )
        if known < 2 and not has_the_shape and not self._is_stated(claim):
            return None
        if self._doubt or not readings:
            return unchecked(place, self._doubt or Ground.UNREADABLE, trial.runtime)
        reading, expected = readings[0]
        keys = [item.key for item in reading.items]
        ground = fault_in(keys, expected.keys, expected.vocabulary)
        if ground is None and claim.footing is Footing.FORMAL and keys and not reading.ragged and expected.keys:
            ground = None if is_paraphrase(keys, expected.keys, expected.vocabulary) else Ground.DIFFERENT
        hesitation = self._hesitation(claim, reading, expected, ground) if ground else Ground.UNREADABLE
        finding = unchecked(place, hesitation, trial.runtime) if hesitation else self._wrong(claim, reading, ground)
        finding.claimed, finding.actual = [item.span.text for item in reading.items], expected.outcome.lines
        return finding

    def _is_stated(self, claim: Claim) -> bool:
        """Even if it cannot be read, it is plainly meant as the answer."""
        label = re.sub(r"<[^<>]*>|[*#>\s-]", "", claim.label)
        return claim.footing >= Footing.ANNOUNCED and len(label) <= 20 and not is_prose(claim.parts[0].text[:200])

    def _hesitation(self, claim: Claim, reading: Reading, expected: Expected, ground: Ground) -> Ground | None:
        if claim.footing is Footing.FORMAL:
            return None
        last = reading.items[-1]
        sentence = last.part.source.text[reading.items[0].part.start : last.part.end]
        for item in reading.items:
            sentence = sentence.replace(item.span.text, "", 1)
        sentence = re.split(r"[。！]|\.\s", sentence)[0] if claim.is_sentence else ""
        if phrases.NOT_AN_ANSWER.search(sentence) or phrases.ADMITS_RACE.search(sentence + claim.label):
            return Ground.HEDGED
        if phrases.NOT_OUTPUT.search(claim.label):
            return Ground.PARTIAL
        if phrases.OTHER_ENGINE.search(claim.label):
            return Ground.OTHER_ENGINE
        if ground is Ground.ORDER:
            return None
        if reading.ragged or (claim.is_sentence and claim.footing < Footing.ANNOUNCED):
            return Ground.UNREADABLE
        is_whole = ground in (Ground.VALUE, Ground.SPELLING) and len(reading.items) > 2
        if not is_whole and phrases.PARTIAL.search(last_sentence(claim.label)):
            return Ground.PARTIAL
        if len(reading.items) < 2 and ground is not Ground.VALUE:
            return Ground.PARTIAL
        if expected.outcome.uncaught or any(trial.expected[0].keys != expected.keys for trial in self._able):
            return (
                None
                if self._is_plain(expected) and not expected.outcome.uncaught and ground is Ground.DIFFERENT
                else Ground.UNREADABLE
            )
        return Ground.PARTIAL if self._leaves_out_on_purpose(reading, expected) else None

    def _is_plain(self, expected: Expected) -> bool:
        """Every runtime prints the same lines, if in another order."""
        return all(Counter(trial.expected[0].keys) == Counter(expected.keys) for trial in self._able)

    def _leaves_out_on_purpose(self, reading: Reading, expected: Expected) -> bool:
        """Repeats, titles and objects are often left out, and a line that is mentioned elsewhere is not forgotten."""
        claimed = [item.key for item in reading.items]
        missing = Counter(expected.keys) - Counter(claimed)
        if missing and any(line.rstrip().endswith(("{", "[", ":", "：")) for line in expected.lines):
            return True
        elsewhere = [key_of(text) for text in self._other_text(reading)] if missing else []
        return any(
            key in claimed
            or not all(token.isalnum() for token in (key[0], key[-1]))
            or any(contains(text, key) for text in elsewhere)
            for key in missing
        )

    def _other_text(self, reading: Reading) -> Iterator[str]:
        snippet = self._snippet
        lines = [
            line for block in snippet.after for line in (block.lines if isinstance(block, Fence) else [block.line])
        ]
        for line in (*lines, *snippet.tail, *(comment.text for comment in snippet.comments)):
            text = line.text
            for item in reading.items:
                text = text.replace(item.span.text, " ", 1) if line.start <= item.span.start < line.end else text
            yield re.sub(r"^\W*\d+[.)、]", "", text)

    def _wrong(self, claim: Claim, reading: Reading, ground: Ground | None) -> Finding:
        trial, items = self._trial, reading.items
        finding = Finding(Status.WRONG, items[0].span._replace(end=items[-1].span.end), trial.runtime, ground=ground)
        for runtime in Runtime:
            if runtime not in self._runtimes and any(matches(self._snippet, [claim], self._trials.of(runtime))):
                finding.ground, finding.details = Ground.TRUE_ELSEWHERE, {"runtime": runtime}
        if len(trial.outcomes) == 1:
            finding.edits = rewritten_list(items, trial.outcomes[0].lines)
        return finding

    def _choice(self, claim: Claim) -> Finding | None:
        assert claim.letter
        trial = self._trial
        right = [
            letter
            for letter, option in claim.options.items()
            if any(any(matches(self._snippet, [replace(claim, parts=[option])], each)) for each in self._able)
        ]
        if claim.footing < Footing.ANNOUNCED:
            return None  # the question is about something else
        if self._doubt or len(right) != 1:
            return unchecked(claim.letter, self._doubt or Ground.UNREADABLE, trial.runtime)
        reading = _read(self._snippet, claim, trial.expected[0])
        if reading.ragged or not all(trial.vocabulary.is_believable(item.key) for item in reading.items):
            return unchecked(claim.letter, Ground.UNREADABLE, trial.runtime)
        claimed, actual = [item.span.text for item in reading.items], trial.outcomes[0].lines
        finding = Finding(Status.WRONG, claim.letter, trial.runtime, claimed, actual, Ground.OTHER_OPTION)
        finding.details = {"letter": right[0]}
        finding.edits = [Edit(claim.letter, right[0])] if len(trial.outcomes) == 1 else []
        return finding
