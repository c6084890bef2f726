"""The report for people: quiet on success, and `file:line` for whatever needs a look."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from rich.text import Text

from whatlogs.model.verdicts import FileReport, Safety, Status, Verdict
from whatlogs.render.checks.excerpts import excerpt_lines
from whatlogs.render.checks.sentences import (
    comparison,
    counts,
    explaining_command,
    fails,
    headline,
    shown_path,
    summary,
    warns,
)
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.text import one_line, shortened
from whatlogs.render.wording import Wording

STYLES = {Status.WRONG: "bold red", Status.RACY: "yellow", Status.UNCHECKED: "dim", Status.UNCLAIMED: "dim"}
LONGEST_LIST, MOST_ROWS, CONTEXT_ROWS = 400, 30, 2


def report_lines(
    reports: list[FileReport],
    words: Wording,
    width: int,
    *,
    verbose: bool,
    strict: bool,
    fix: bool,
    diff: bool,
    unsafe: bool,
) -> Iterator[Text]:
    for report in reports:
        yield from fix_lines(report, words) if fix else ()
        for verdict in report.verdicts:
            if fails(verdict, strict=strict) or warns(verdict) or (verbose and _needs_attention(verdict)):
                yield from _verdict(verdict, words, width)
    verdicts = [verdict for report in reports for verdict in report.verdicts]
    yield from paragraph(words("check.summary", count=len(reports), summary=summary(verdicts, words)), width, "bold")
    wrong = Counter(each.fix for each in verdicts if each.status is Status.WRONG and not each.is_known)
    was_written = fix and not any(report.write_error for report in reports)
    advice = {
        "incomplete": any(verdict.is_error for verdict in verdicts),
        "explanations": fix and any(report.fixed_lines for report in reports),
        "apply": diff and any(report.rewritten for report in reports),
        "try-fix": not (fix or diff) and wrong[Safety.SAFE],
        "try-unsafe": not unsafe and wrong[Safety.UNSAFE],
        "by-hand": was_written and wrong.total() - (0 if unsafe else wrong[Safety.UNSAFE]),
        "try-verbose": not (verbose or strict) and counts(verdicts)[Status.UNCHECKED],
    }
    for key, count in advice.items():
        if count:
            style = "yellow" if key in ("incomplete", "explanations") else "dim"
            yield from paragraph(words(f"check.{key}", count=count), width, style)


def question_lines(verdict: Verdict, new_lines: list[str], words: Wording, width: int) -> Iterator[Text]:
    """A wrong claim, and how it would read after a fix."""
    yield from _verdict(verdict, words, width)
    yield Text(words("check.would-read"))
    yield from (Text(f"  + {one_line(line.expandtabs(4))}", "green") for line in new_lines)


def _needs_attention(verdict: Verdict) -> bool:
    """Whether `-v` lists it. A snippet that only defines things has nothing to claim."""
    return verdict.prints if verdict.status is Status.UNCLAIMED else verdict.status is not Status.OK


def _located(path: str, line: int | None, sentence: str, style: str) -> Text:
    place = one_line(shown_path(path)) + (f":{line}" if line else "")
    return Text.assemble((f"{place}: ", "bold"), (one_line(sentence), style))


def fix_lines(report: FileReport, words: Wording) -> Iterator[Text]:
    for line in report.fixed_lines:
        yield _located(report.path, line, words("check.fixed"), "green")
    if report.added_output:
        yield _located(report.path, None, words("check.added"), "green")
    if report.write_error:
        yield _located(report.path, None, words("check.cannot-write", cause=report.write_error), "bold red")


def error_lines(report: FileReport, words: Wording) -> Iterator[Text]:
    for verdict in report.verdicts:
        if verdict.is_error:
            yield _located(verdict.path, verdict.claim_line or verdict.line, headline(verdict, words), "bold red")


def _verdict(verdict: Verdict, words: Wording, width: int) -> Iterator[Text]:
    sentence = shortened(headline(verdict, words), LONGEST_LIST)
    yield _located(
        verdict.path,
        verdict.claim_line or verdict.line,
        sentence,
        "bold red" if verdict.is_error else STYLES[verdict.status],
    )
    if verdict.status is Status.WRONG:
        yield from excerpt_lines(verdict.excerpt, width)
        for line in comparison(verdict, words):
            yield from paragraph(shortened(line, LONGEST_LIST), width, marker="  ")
        yield from _changes(verdict.claimed or [], verdict.actual or [], words, width)
        if command := explaining_command(verdict):
            yield Text("  " + words("check.explain", command=command), "dim")
        yield Text()


def _changes(claimed: list[str], actual: list[str], words: Wording, width: int) -> Iterator[Text]:
    """The real output, marking what the claim has elsewhere, lacks or adds."""
    ours, theirs = list(map(_normalized, claimed)), list(map(_normalized, actual))
    if ours == theirs:  # then it is an exact block, where the spelling counts
        ours, theirs = claimed, actual
    if len(actual) < 2 or set(ours).isdisjoint(theirs):
        return
    opcodes = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    removed = [line for tag, start, end, _, _ in opcodes if tag != "equal" for line in ours[start:end]]
    added = [line for tag, _, _, start, end in opcodes if tag != "equal" for line in theirs[start:end]]
    moved = Counter(removed) & Counter(added)
    rows: list[Text] = []
    for tag, start, end, new_start, new_end in opcodes:
        lines = actual[new_start:new_end]
        if tag == "equal":
            if len(lines) > 3 * CONTEXT_ROWS:
                lines[CONTEXT_ROWS:-CONTEXT_ROWS] = ["⋮"]
            rows += (_row(" ", line, "", "", width) for line in lines)
            continue
        for mark, style, key, side in (("-", "red", "claimed", claimed[start:end]), ("+", "green", "printed", lines)):
            note = words(f"check.{key}-here")
            rows += (_row(mark, line, style, note * (_normalized(line) in moved), width) for line in side)
    yield from rows if len(rows) <= MOST_ROWS else [*rows[:MOST_ROWS], _row(" ", "⋮", "", "", width)]


def _normalized(line: str) -> str:
    """The line without spacing, case, quotes, commas and colons, which a claim need not match."""
    return re.sub(r"""[\s'"`,:]""", "", line).casefold()


def _row(mark: str, line: str, style: str, note: str, width: int) -> Text:
    text = Text(f"    {mark} {one_line(line)}", style)
    text.truncate(width - 20, overflow="ellipsis")
    return Text.assemble(text, (f"   ← {note}" if note else "", "dim"))
