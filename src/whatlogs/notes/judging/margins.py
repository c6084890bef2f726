"""Judges the comments in the margin, call by call, since they stand in source order."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.causes import Causes, PrintedLine
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.margins import Margin, Rank, margins, ranks
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.judging.findings import Edit, Finding, unchecked
from whatlogs.notes.judging.trials import Trial, Trials
from whatlogs.notes.judging.whole import is_guess
from whatlogs.notes.reading.matching import Matcher
from whatlogs.notes.reading.tokens import QUOTES, contains, key_of
from whatlogs.notes.reading.vocabulary import is_value
from whatlogs.notes.rewriting import renumbered
from whatlogs.results import Outcome
from whatlogs.verdicts import Ground, Status

PRIMITIVE = rf"-?\d+(?:\.\d+)?|true|false|undefined|null|NaN|[{QUOTES}][^{QUOTES}]*[{QUOTES}]"
LITERAL = re.compile(rf"{PRIMITIVE}|\[\s*(?:(?:{PRIMITIVE})[,\s]*)*+\]|Promise\s*\{{.*\}}")
LABEL = re.compile(r"""\(\s*(['"`])(.*?)\1\s*[,+]""")
PRINTS = re.compile(r"\b(?:console\s*\.\s*\w+|alert)\b")


class Annotated:
    """One runtime's likeliest run, with each printed line traced to the source lines that led to it."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.lines = Causes(trial.solution.runs[0].events).lines if trial.outcomes else []
        self._direct: dict[int, list[PrintedLine]] = {}
        self._involved: dict[int, list[PrintedLine]] = {}
        for line in self.lines:
            for table, sites in ((self._direct, [line.event.span]), (self._involved, line.sites())):
                own = (site for site in sites if site and site.source is trial.solution.source)
                for number in {number for site in own for number in (site.line, site.end_line)}:
                    table.setdefault(number, []).append(line)

    def printed_at(self, number: int) -> list[PrintedLine]:
        return self._direct.get(number, [])

    def mentions(self, number: int, text: str) -> bool:
        """Something that this line leads to prints it, as when it logs the result of a function that logs."""
        return any(contains(key_of(line.text), key_of(text)) for line in self._involved.get(number, []))

    def bears_out(self, margin: Margin, since: int) -> Claim | None:
        """A comment below some statements may be about all that they print, back to the line `since`."""
        candidates = [self.printed_at(margin.line), self._involved.get(margin.line, [])]
        if not margin.beside_code:
            caused = {id(line) for n in range(since + 1, margin.line + 1) for line in self._involved.get(n, [])}
            candidates.append([line for line in self.lines if id(line) in caused])
        errors = self.trial.outcomes[0].uncaught if self.trial.outcomes else []
        for texts in (*([line.text for line in lines] for lines in candidates), list(map(_unlabelled, candidates[0]))):
            # A call in a loop that prints one thing every time is often annotated once.
            for printed in (texts, texts[:1]) if len(set(texts)) == 1 < len(texts) else (texts,):
                expected = self.trial.expecting(Outcome(printed, errors, endless=False))
                for claim in margin.readings:
                    if Matcher(claim, expected, may_be_glued=False).match() is not None:
                        return claim
        return None


def _unlabelled(line: PrintedLine) -> str:
    """The comment on `console.log('sum:', sum)` usually gives just the value."""
    label = LABEL.search(line.event.span.text) if line.event.span else None
    return line.text.removeprefix(label[2]) if label else line.text


def judge_margins(trials: Trials, runtimes: Runtimes) -> Iterator[Finding]:
    notes = margins(trials.snippet)
    if not notes:
        return
    tried: list[Annotated] = []
    best: tuple[dict[int, Claim], Annotated] | None = None
    for runtime in trials.in_order(runtimes):
        if trials.of(runtime).is_slow:
            return
        tried.append(run := Annotated(trials.of(runtime, traced=True)))
        if ranked := _ranks_agree(ranks(trials.snippet), run):
            yield ranked
            return
        starts = [0, *(margin.line for margin in notes)]
        agreed = {m.line: claim for m, since in zip(notes, starts, strict=False) if (claim := run.bears_out(m, since))}
        if best is None or (len(agreed), not run.trial.cannot_run) > (len(best[0]), not best[1].trial.cannot_run):
            best = agreed, run
        if (
            all(margin.line in agreed or not _stated_value(trials, margin) for margin in notes)
            and not run.trial.cannot_run
        ):
            break
    assert best
    agreed, run = best
    if misranked := _ranks_disagree(ranks(trials.snippet), tried, len(agreed)):
        yield misranked
        return
    for margin in notes:
        if claim := agreed.get(margin.line):
            texts = [claim.parts[0].text]
            yield Finding(Status.OK, claim.parts[0], run.trial.runtime, texts, texts)
        elif (value := _stated_value(trials, margin)) and (finding := _refuted(margin, value, run, tried)):
            yield finding


def _stated_value(trials: Trials, margin: Margin) -> Claim | None:
    """A comment that is nothing but a value, at a line that prints."""
    code = trials.snippet.lines[margin.line - 1].text.partition("//")[0]
    if len(PRINTS.findall(code)) != 1:
        return None
    stated = (claim for claim in margin.readings if claim.footing > Footing.POSSIBLE and not is_guess(claim))
    return next((claim for claim in stated if LITERAL.fullmatch(claim.parts[0].text)), None)


def _refuted(margin: Margin, claim: Claim, run: Annotated, tried: list[Annotated]) -> Finding | None:
    place, runtime = claim.parts[0], run.trial.runtime
    printed = [line.text for line in run.printed_at(margin.line)]
    if place.text.isdigit() and claim.footing < Footing.ANNOUNCED and not _may_be_value(run.printed_at(margin.line)):
        return None  # it numbers the line
    able = [each for each in tried if not each.trial.cannot_run]
    if doubt := next(filter(None, (each.trial.doubt for each in able or tried)), None):
        return unchecked(place, doubt, runtime)
    differs = any(
        [key_of(line.text) for line in each.printed_at(margin.line)] != list(map(key_of, printed)) for each in able
    )
    if len(printed) != 1 or differs or len(run.trial.outcomes) > 1 or any(each.bears_out(margin, 0) for each in tried):
        return unchecked(place, Ground.UNREADABLE, runtime)
    if run.mentions(margin.line, place.text) or not _same_kind(place.text, printed[0], run):
        return unchecked(place, Ground.UNREADABLE, runtime)
    quote = place.text[0] if place.text[0] in "'\"`" and not LITERAL.fullmatch(printed[0]) else ""
    quote = "" if quote in printed[0] else quote
    edit = Edit(place, f"{quote}{printed[0]}{quote}")
    return Finding(Status.WRONG, place, runtime, [place.text], printed, Ground.VALUE, edits=[edit])


def _may_be_value(call: list[PrintedLine]) -> bool:
    """A small number beside a call that prints a literal is a label or a position."""
    return (
        len(call) == 1
        and all(map(is_value, key_of(call[0].text)))
        and not any(line.event.span and re.search(r"\(\s*['\"]?\d+['\"]?\s*\)", line.event.span.text) for line in call)
    )


def _same_kind(claimed: str, printed: str, run: Annotated) -> bool:
    """Comments often give just a part of the line, or an object as the author pictures it."""
    ours, theirs = key_of(claimed), key_of(printed)
    if claimed.startswith("Promise"):
        return run.trial.vocabulary.differs_in_values(ours, theirs)
    if claimed.startswith("["):
        return LITERAL.fullmatch(re.sub(r"^\(\d+\) ", "", printed)) is not None and printed.endswith("]")
    is_plain = len(theirs) == 1 or theirs in run.trial.vocabulary.literals or LITERAL.fullmatch(printed) is not None
    return is_plain and bool(ours) and "".join(ours) not in "".join(theirs) and not printed.endswith(("]", "}"))


def _positions(numbers: list[Rank], run: Annotated) -> list[int] | None:
    """Where each numbered line's output comes, if each prints just once."""
    printed = [run.printed_at(rank.line) for rank in numbers]
    if len(numbers) < 2 or any(len(lines) != 1 for lines in printed):
        return None
    order = sorted(range(len(numbers)), key=lambda index: run.lines.index(printed[index][0]))
    return [order.index(index) + 1 for index in range(len(numbers))]


def _ranks_agree(numbers: list[Rank], run: Annotated) -> Finding | None:
    numbers = [rank for rank in numbers if run.printed_at(rank.line)]
    values, positions = [rank.value for rank in numbers], _positions(numbers, run)
    if (
        positions is None
        or len(set(values)) < len(values)
        or [sorted(values).index(n) + 1 for n in values] != positions
    ):
        return None
    texts = [line.text for line in run.lines]
    if values == sorted(values) and not any(rank.is_ordinal for rank in numbers):
        return None  # they may just count the lines, or be values
    racy = len(run.trial.outcomes) > 1
    finding = Finding(Status.RACY if racy else Status.OK, numbers[0].number, run.trial.runtime, texts, texts)
    if racy:
        finding.ground, finding.details = Ground.RACE, {"count": len(run.trial.outcomes)}
    return finding


def _ranks_disagree(numbers: list[Rank], tried: list[Annotated], values_agreed: int) -> Finding | None:
    able = [run for run in tried if not run.trial.cannot_run]
    values = [rank.value for rank in numbers]
    if not able or values_agreed or any(run.trial.doubt or len(run.trial.expected) > 1 for run in able):
        return None
    run = able[0]
    positions = _positions(numbers, run)
    if positions is None or positions == values or sorted(values) != list(range(1, len(run.lines) + 1)):
        return None
    if values == sorted(values) and not all(rank.is_ordinal for rank in numbers):
        return None  # they count the lines
    claimed = [run.printed_at(rank.line)[0].text for rank in sorted(numbers, key=lambda rank: rank.value)]
    edits = [Edit(rank.number, renumbered(rank.number.text, n)) for rank, n in zip(numbers, positions, strict=True)]
    actual = [line.text for line in run.lines]
    return Finding(Status.WRONG, numbers[0].number, run.trial.runtime, claimed, actual, Ground.ORDER, edits=edits)
