"""A study note or a worksheet, laid out so that `whatlogs check` can confirm its answers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from whatlogs.frontend.puzzle_file import directives, is_page
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.quiz.spoilers import without_comments
from whatlogs.render.answer import caveats, count_sentence, nothing_printed, outcome_title
from whatlogs.render.export.checksum import BLANK_CHECKSUM
from whatlogs.render.export.puzzle import ExportedPuzzle, error_lines, outcome_notes
from whatlogs.render.summary import short_answer
from whatlogs.render.text import one_line, shortened, visible
from whatlogs.render.walkthrough.builder import walk_through
from whatlogs.render.walkthrough.model import Fold, Lesson, Row, Step, ValueNote, Walkthrough
from whatlogs.render.wording import Wording

LONGEST_OUTPUT, FIRST_LINES = 400, 20
LINES_PER_ROW, QUOTED_LENGTH = 3, 80
PAGE_BREAK = '<div style="break-before: page"></div>'
LANGUAGES = {".ts": "ts", ".mjs": "mjs", ".cjs": "cjs"}
# With what GitHub and note-taking tools add: strike-through, tables, maths, highlights and MDX.
MARKUP = re.compile(r"[\\`*_\[\]<>&#~|${}]|=(?==)|%(?=%)|:(?=//)")


def note(puzzle: ExportedPuzzle, words: Wording) -> str:
    solution = puzzle.solution
    blocks = [
        f"<!-- {BLANK_CHECKSUM} -->",
        f"## {_text(puzzle.name)}",
        *_puzzle(puzzle, words),
        *_result(solution, words),
        f"### {words('export.how-it-runs')}",
        *([words("export.likeliest-traced")] if len(solution.runs) > 1 else []),
        *_walkthrough(walk_through(solution.runs[0].events, words, solution.runs[0]), words),
    ]
    return "\n\n".join(blocks) + "\n"


def worksheet(puzzles: list[ExportedPuzzle], words: Wording) -> str:
    """The puzzles without comments, then the key. That has each puzzle again, so that `whatlogs check` can read it."""
    blocks = [f"<!-- {BLANK_CHECKSUM} -->", f"# {words('export.worksheet')}"]
    for number, puzzle in enumerate(puzzles, 1):
        blocks += [f"## {words('export.puzzle', number=number)}", *_question(puzzle, words)]
    blocks += [PAGE_BREAK, f"# {words('export.key')}"]
    for number, puzzle in enumerate(puzzles, 1):
        points = (f"- {_text(point.text)}" for point in short_answer(puzzle.solution, words))
        blocks += [
            f"## {words('export.puzzle', number=number)} · {_text(puzzle.name)}",
            *_puzzle(puzzle, words),
            *_result(puzzle.solution, words),
            f"### {words('export.how-it-runs')}",
            "\n".join(points),
        ]
    return "\n\n".join(blocks) + "\n"


def _question(puzzle: ExportedPuzzle, words: Wording) -> Iterator[str]:
    page, prelude = (source and without_comments(source) for source in (puzzle.page, puzzle.prelude))
    source = puzzle.solution.source
    yield from _setting(replace(puzzle, page=page, prelude=prelude), words)
    yield "<!-- whatlogs: ignore -->"
    yield _fence(without_comments(Source(puzzle.code, source.path)).text.rstrip(), _language(source))


def _text(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", one_line(text))


def _backticks(text: str, fewest: int) -> str:
    return "`" * max(fewest, max(map(len, re.findall("`+", text)), default=0) + 1)


def _fence(text: str, language: str) -> str:
    marks = _backticks(text, 3)
    return f"{marks}{language}\n{visible(text)}\n{marks}"


def _code_span(text: str) -> str:
    text = one_line(shortened(text, QUOTED_LENGTH)) or " "
    marks, padding = _backticks(text, 1), " " if "`" in text else ""
    return f"{marks}{padding}{text}{padding}{marks}"


def _setting(puzzle: ExportedPuzzle, words: Wording) -> Iterator[str]:
    yield words("export.runs-in", runtime=words.runtime(puzzle.solution.runtime))
    yield from (words("export.click", selector=_code_span(selector)) for selector in puzzle.clicks)
    if puzzle.prelude:
        yield from (f"**{words('export.prelude')}**", _fence(puzzle.prelude.text.rstrip(), "js"))
    if puzzle.page:
        yield from (f"**{words('export.page')}**", _fence(puzzle.page.text.rstrip(), "html"))


def _puzzle(puzzle: ExportedPuzzle, words: Wording) -> Iterator[str]:
    yield from _setting(puzzle, words)
    yield f"<!-- whatlogs: runtime={puzzle.solution.runtime} -->"
    yield _fence(_with_clicks(puzzle), _language(puzzle.solution.source))


def _language(source: Source) -> str:
    return "html" if is_page(source) else LANGUAGES.get(PurePath(source.path).suffix.lower(), "js")


def _with_clicks(puzzle: ExportedPuzzle) -> str:
    """The code, with clicks from options in place of its own. They go last, so that line numbers stay."""
    code = puzzle.code
    if not puzzle.given_clicks:
        return code
    for span in reversed(directives(Source(code), "click")):
        code = code[: code.rindex("@click", 0, span.start)] + code[span.end :]
    comment = "\n<!-- @click {} -->" if is_page(puzzle.solution.source) else "\n// @click {}"
    return code + "".join(comment.format(one_line(selector)) for selector in puzzle.given_clicks)


def _result(solution: Solution, words: Wording) -> Iterator[str]:
    if len(solution.runs) > 1:
        yield count_sentence("export.varies", solution, words)
    remarks = outcome_notes(solution, words)
    for index, run in enumerate(solution.runs):
        title, lines = outcome_title(solution, index, words), [*run.outcome.lines, *error_lines(run.outcome, words)]
        if len(lines) > LONGEST_OUTPUT:
            title, lines = words("export.begins", title=title, count=FIRST_LINES, total=len(lines)), lines[:FIRST_LINES]
        yield f"**{words('export.label', title=title)}**"
        yield _fence("\n".join(lines), "text") if lines else nothing_printed(run.outcome, words)
        yield from map(_text, remarks[index])
    yield from (f"> {_text(sentence)}" for sentence in caveats(solution, words))


def _walkthrough(walkthrough: Walkthrough, words: Wording) -> Iterator[str]:
    number = 0
    for iteration in walkthrough.iterations:
        if isinstance(iteration, Fold):
            yield _folded(iteration, words)
            continue
        yield f"**{_text(iteration.title)}**"
        items = []
        for step in iteration.steps:
            number += 1
            marker = f"{number}. "
            first, *rest = [_folded(step, words)] if isinstance(step, Fold) else _step(step, words)
            items += [marker + first, *(" " * len(marker) + line for line in rest)]
        yield "\n".join(items)
    yield from map(_text, walkthrough.ending)


def _step(step: Step, words: Wording) -> Iterator[str]:
    yield f"**{_row(step.heading, words)}**" if step.heading else words("export.between-jobs")
    for item in step.items():
        if isinstance(item, Lesson):
            yield f"- ※ {_text(item.text)} `{item.rule}`"
        elif isinstance(item, ValueNote):
            yield f"- ↳ {_text(item.text)}"
        else:
            yield f"- {_folded(item, words) if isinstance(item, Fold) else _row(item, words)}"
    if step.pending:
        yield f"- └ {_text(' · '.join(step.pending))}"


def _row(row: Row, words: Wording) -> str:
    text = _text(row.text) + _printed(row.printed, words)
    return words("export.at-line", line=row.line, text=text) if row.line else text


def _folded(fold: Fold, words: Wording) -> str:
    printing = f" · {words('trace.prints')}{_printed(fold.printed, words)}" if fold.printed else ""
    return f"⋮ {_text(fold.text)}{printing}"


def _printed(lines: list[str], words: Wording) -> str:
    more = f" {words('trace.more', count=len(lines) - LINES_PER_ROW)}" if len(lines) > LINES_PER_ROW else ""
    return "".join(f" {_code_span(line)}" for line in lines[:LINES_PER_ROW]) + more
