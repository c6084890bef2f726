"""The report for people: quiet on success, and `file:line` for whatever needs a look."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from rich.text import Text

from whatlogs.render.checks.sentences import comparison, counts, fails, headline, warns
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.text import one_line, shortened
from whatlogs.render.wording import Wording
from whatlogs.verdicts import FileReport, Status, Verdict

STYLES = {Status.WRONG: "bold red", Status.RACY: "yellow", Status.UNCHECKED: "dim", Status.UNCLAIMED: "dim"}
LONGEST_LIST, MOST_ROWS = 400, 30


def report_lines(
    reports: list[FileReport], words: Wording, width: int, *, verbose: bool, strict: bool, wrote: bool
) -> Iterator[Text]:
    verdicts = [verdict for report in reports for verdict in report.verdicts]
    for report in reports:
        yield from _fixes(report, words) if wrote else ()
        for verdict in report.verdicts:
            unread = verdict.status is Status.UNCHECKED and verdict.claim_line is None  # the whole file
            if (
                fails(verdict, strict=strict)
                or warns(verdict)
                or unread
                or (verbose and verdict.status is not Status.OK)
            ):
                yield from _verdict(verdict, words, width)
    totals = counts(verdicts)
    yield from paragraph(words("check.summary", count=len(reports), **totals), width, "bold")
    if wrote and any(report.fixed_lines for report in reports):
        yield from paragraph(words("check.explanations"), width, "yellow")
    elif totals[Status.WRONG] and not wrote:
        yield from paragraph(words("check.try-fix"), width, "dim")
    if totals[Status.UNCHECKED] and not (verbose or strict):
        yield from paragraph(words("check.try-verbose"), width, "dim")


def _located(path: str, line: int | None, sentence: str, style: str) -> Text:
    return Text.assemble((one_line(path) + (f":{line}" if line else "") + ": ", "bold"), (one_line(sentence), style))


def _fixes(report: FileReport, words: Wording) -> Iterator[Text]:
    for line in report.fixed_lines:
        yield _located(report.path, line, words("check.fixed"), "green")
    if report.added_output:
        yield _located(report.path, None, words("check.added"), "green")
    if report.write_error:
        yield _located(report.path, None, words("check.cannot-write", cause=report.write_error), "bold red")


def _verdict(verdict: Verdict, words: Wording, width: int) -> Iterator[Text]:
    sentence = shortened(headline(verdict, words), LONGEST_LIST)
    yield _located(verdict.path, verdict.claim_line or verdict.line, sentence, STYLES[verdict.status])
    if verdict.status is Status.WRONG:
        for line in comparison(verdict, words):
            yield from paragraph(shortened(line, LONGEST_LIST), width, marker="  ")
        yield from _changes(verdict.claimed or [], verdict.actual or [], words, width)
        yield Text()


def _changes(claimed: list[str], actual: list[str], words: Wording, width: int) -> Iterator[Text]:
    """The real output, marking what the claim has elsewhere, lacks or adds."""
    if len(actual) < 2 or len(actual) > MOST_ROWS:
        return
    opcodes = SequenceMatcher(None, claimed, actual, autojunk=False).get_opcodes()
    removed = [line for tag, start, end, _, _ in opcodes if tag != "equal" for line in claimed[start:end]]
    added = [line for tag, _, _, start, end in opcodes if tag != "equal" for line in actual[start:end]]
    moved = Counter(removed) & Counter(added)
    for tag, start, end, new_start, new_end in opcodes:
        for line in claimed[start:end] if tag != "equal" else ():
            yield _row("-", line, "red", words("check.not-here") if line in moved else "", width)
        for line in actual[new_start:new_end]:
            note = words("check.moved-here") if line in moved else ""
            yield _row(" ", line, "", "", width) if tag == "equal" else _row("+", line, "green", note, width)


def _row(mark: str, line: str, style: str, note: str, width: int) -> Text:
    text = Text(f"    {mark} {one_line(line)}", style)
    text.truncate(width - 20, overflow="ellipsis")
    return Text.assemble(text, (f"   ← {note}" if note else "", "dim"))
