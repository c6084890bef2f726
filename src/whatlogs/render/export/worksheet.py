"""Several puzzles as one page to print: the questions, then the key. It has no script."""

from __future__ import annotations

from collections.abc import Iterator
from string import Template

from whatlogs.model.results import Solution
from whatlogs.render.answer import caveats, outcome_title
from whatlogs.render.export.assets import asset, csp_hash
from whatlogs.render.export.checksum import BLANK_CHECKSUM
from whatlogs.render.export.listing import Listings
from whatlogs.render.export.markup import Markup, element, joined
from whatlogs.render.export.puzzle import ExportedPuzzle, click_sentences, outcome_notes
from whatlogs.render.export.static import code_html, outcome_html, summary_html
from whatlogs.render.summary import short_answer
from whatlogs.render.wording import Wording


def worksheet_page(puzzles: list[ExportedPuzzle], words: Wording) -> str:
    styles, numbered = asset("document.css"), list(enumerate(puzzles, 1))
    return Template(asset("worksheet.html")).substitute(
        {key: joined(words(f"export.{key}")) for key in ("student", "date", "key", "credit")},
        checksum=BLANK_CHECKSUM,
        language=words.language,
        title=joined(words("export.worksheet")),
        questions=joined(*(_question(number, puzzle, words) for number, puzzle in numbered)),
        answers=joined(*(_answer(number, puzzle, words) for number, puzzle in numbered)),
        styles=styles,
        styles_hash=csp_hash(styles),
    )


def _question(number: int, puzzle: ExportedPuzzle, words: Wording) -> Markup:
    solution = puzzle.solution
    setting = [words("export.runs-in", runtime=words.runtime(solution.runtime)), *click_sentences(puzzle, words)]
    code = code_html(Listings(puzzle, solution.runs, words).files, named=False)
    # The room to write in is as tall as the code, so that it does not tell how many lines are printed.
    return element(
        "section.question",
        element("h2", words("export.puzzle", number=number)),
        element("p.aside", words("summary.space").join(setting)),
        element("div.beside", element("div", code), element("p.room", words("export.your-answer"))),
    )


def _answer(number: int, puzzle: ExportedPuzzle, words: Wording) -> Markup:
    solution = puzzle.solution
    told = {point.text for point in short_answer(solution, words)}
    notes = (element("p.note", sentence) for sentence in caveats(solution, words) if sentence not in told)
    return element(
        "section.solution",
        element("h2", words("export.puzzle", number=number), " ", element("small", puzzle.name)),
        *_outcomes(solution, words),
        summary_html(solution, words),
        *notes,
    )


def _outcomes(solution: Solution, words: Wording) -> Iterator[Markup]:
    remarks = outcome_notes(solution, words)
    for index, run in enumerate(solution.runs):
        if len(solution.runs) > 1:
            yield element("h3", outcome_title(solution, index, words))
        yield outcome_html(run.outcome, words)
        yield from (element("p.note", note) for note in remarks[index])
