"""Judges the comments in the margin, call by call, since they stand in source order."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.analysis.causes import PrintedLine
from whatlogs.model.results import Outcome
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.margins import LITERAL, Margin, margins_of, ranks_of
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.judging.attribution import Attribution
from whatlogs.notes.judging.findings import Finding, WrongValue, right, unchecked
from whatlogs.notes.judging.ranks import right_ranks, wrong_ranks
from whatlogs.notes.judging.trials import Trials, first_doubt
from whatlogs.notes.reading.matching import end_of_match
from whatlogs.notes.reading.tokens import Key, contains, key_of
from whatlogs.notes.reading.vocabulary import is_value

CALL_LABEL = re.compile(r"""\(\s*(['"`])(.{0,200}?)\1\s*[,+]""")
NUMBER_AS_ARGUMENT = re.compile(r"""\(\s*['"]?\d+['"]?\s*\)""")
DEVTOOLS_LENGTH = re.compile(r"^\(\d+\) ")


def judge_margins(trials: Trials, runtimes: Runtimes) -> list[Finding]:
    margins, ranks = margins_of(trials.snippet), ranks_of(trials.snippet)
    if not margins:
        return []
    held: dict[Attribution, dict[int, Claim]] = {}
    for runtime in trials.in_order(runtimes):
        if (trial := trials.of(runtime)).is_costly_doubt:
            values = (margin.value for margin in margins if margin.value)
            return [unchecked(value.parts[0], trial.doubt or Ground.UNREADABLE, runtime) for value in values]
        run = Attribution(trials.of(runtime, traced=True))
        if finding := right_ranks(ranks, run):
            return [finding]
        held[run] = {each.line: claim for each in margins if (claim := _borne_out(each, run, each.first_line))}
        if not run.trial.cannot_run and all(each.line in held[run] for each in margins if each.value):
            break
    best, runs = max(held, key=lambda run: (len(held[run]), not run.trial.cannot_run)), list(held)
    if not held[best] and (finding := wrong_ranks(ranks, runs)):
        return [finding]
    if not held[best] and _are_numbered_blanks(margins, best):
        return []
    findings = (
        right(claim.parts[0], best.trial, [claim.parts[0].text])
        if (claim := held[best].get(margin.line))
        else _refuted(margin, best, runs)
        for margin in margins
    )
    return list(filter(None, findings))


def _are_numbered_blanks(margins: list[Margin], run: Attribution) -> bool:
    """A question may call its lines 1, 2 or "output 1", "output 2" and so on, whatever they print."""
    numbers = {margin.line: text for margin in margins if (text := margin.readings[0].parts[0].text).isdigit()}
    if len(numbers) < 2 or any(text != str(number) for number, text in enumerate(numbers.values(), 1)):
        return False
    printed = (token for line in numbers for each in run.printed_at(line) for token in key_of(each.text))
    return len(numbers) > 2 or not all(map(is_value, printed))


def _borne_out(margin: Margin, run: Attribution, first_line: int) -> Claim | None:
    errors = run.trial.outcomes[0].uncaught if run.trial.outcomes else []
    for lines in _what_it_may_describe(margin, run, first_line):
        # A call in a loop that prints one thing every time is often annotated once.
        for printed in (lines, lines[:1]) if len(set(lines)) == 1 < len(lines) else (lines,):
            expected = run.trial.expecting(Outcome(printed, errors, endless=False))
            if claim := next((claim for claim in margin.readings if end_of_match(claim, expected)), None):
                return claim
    return None


def _what_it_may_describe(margin: Margin, run: Attribution, first_line: int) -> Iterator[list[str]]:
    """A comment below some statements may be about all that they print, back to `first_line`."""
    yield [line.text for line in run.printed_at(margin.line)]
    yield [line.text for line in run.caused_by(margin.line, margin.line)]
    if not margin.beside_code:
        yield [line.text for line in run.caused_by(first_line, margin.line)]
    yield [_unlabelled(line) for line in run.printed_at(margin.line)]


def _unlabelled(line: PrintedLine) -> str:
    """The comment on `console.log('sum:', sum)` usually gives just the value."""
    label = CALL_LABEL.search(line.event.span.text) if line.event.span else None
    return line.text.removeprefix(label[2]) if label else line.text


def _refuted(margin: Margin, run: Attribution, runs: list[Attribution]) -> Finding | None:
    printed = run.printed_at(margin.line)
    if margin.value is None or _numbers_the_line(margin.value, printed, run):
        return None
    place, runtime = margin.value.parts[0], run.trial.runtime
    able = [each for each in runs if not each.trial.cannot_run]
    if doubt := first_doubt(each.trial for each in able or runs):
        return unchecked(place, doubt, runtime)
    if (
        not _prints_one_certain_line(margin, run, able)
        or _may_describe_more(margin, place.text, run, runs)
        or not _is_comparable(place.text, printed[0].text, run)
    ):
        return unchecked(place, Ground.UNREADABLE, runtime)
    text = printed[0].text
    return Finding(Status.WRONG, place, runtime, [place.text], [text], Ground.VALUE, mistakes=[WrongValue(place, text)])


def _numbers_the_line(claim: Claim, printed: list[PrintedLine], run: Attribution) -> bool:
    """A bare number is a label or a position, unless the call prints one computed value."""
    text = claim.parts[0].text
    if not text.isdigit() or claim.footing >= Footing.ANNOUNCED:
        return False
    if len(printed) != 1 or not all(map(is_value, key_of(printed[0].text))):
        return True
    call = printed[0].event.span
    is_its_position = text == str(run.position_of(printed[0])) and not run.is_in_source_order
    return is_its_position or bool(call and NUMBER_AS_ARGUMENT.search(call.text))


def _prints_one_certain_line(margin: Margin, run: Attribution, able: list[Attribution]) -> bool:
    """Not so in a loop, in a race, or where the runtimes differ."""

    def keys(each: Attribution) -> list[Key]:
        return [key_of(line.text) for line in each.printed_at(margin.line)]

    return len(keys(run)) == len(run.trial.outcomes) == 1 and all(keys(each) == keys(run) for each in able)


def _may_describe_more(margin: Margin, claimed: str, run: Attribution, runs: list[Attribution]) -> bool:
    """It fits all the output so far, or a function that the line calls prints it."""
    caused = run.caused_by(margin.line, margin.line)
    is_printed_within = any(contains(key_of(line.text), key_of(claimed)) for line in caused)
    return is_printed_within or any(_borne_out(margin, each, first_line=1) for each in runs)


def _is_comparable(claimed: str, printed: str, run: Attribution) -> bool:
    """Comments often give just a part of the line, or an object as the author pictures it."""
    ours, theirs, vocabulary = key_of(claimed), key_of(printed), run.trial.vocabulary
    if claimed.startswith("Promise"):
        return vocabulary.differs_in_values(ours, theirs)
    if claimed.startswith("["):
        return printed.endswith("]") and LITERAL.fullmatch(DEVTOOLS_LENGTH.sub("", printed)) is not None
    is_plain = len(theirs) == 1 or theirs in vocabulary.literals or LITERAL.fullmatch(printed) is not None
    is_a_part = "".join(ours) in "".join(theirs)
    return is_plain and not is_a_part and not printed.endswith(("]", "}"))
