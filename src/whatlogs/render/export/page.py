"""One HTML file that needs nothing else: `assets/page.html`, filled in."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from itertools import accumulate, takewhile
from string import Template

from whatlogs.analysis.comparison.differences import difference
from whatlogs.analysis.comparison.groups import Group, grouped
from whatlogs.model.notices import Problem
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Highlighter
from whatlogs.render.answer import caveats, count_sentence, outcome_title
from whatlogs.render.differences import difference_sentence, group_title
from whatlogs.render.export.checksum import BLANK_CHECKSUM
from whatlogs.render.export.listing import Listings
from whatlogs.render.export.markup import Markup, element, joined
from whatlogs.render.export.playback import Playback, Texts
from whatlogs.render.export.puzzle import ExportedPuzzle, outcome_notes
from whatlogs.render.export.static import outcome_html, walkthrough_html
from whatlogs.render.text import safe_json
from whatlogs.render.walkthrough.builder import walk_through
from whatlogs.render.wording import Wording, sentences

STEPS_PER_PAGE, MOST_STEPS, FEWEST_STEPS = 6_000, 1_500, 300
EVENTS_PER_TAB = 10_000  # orders past this are listed without their steps
LABEL_PREFIX = "ui."
STYLE_SHEETS = ("page.css", "stepping.css", "phone.css")


def web_page(puzzle: ExportedPuzzle, others: list[Solution], tokens: Highlighter, words: Wording) -> str:
    """Builds the whole page. `others` are the puzzle's solutions in the other runtimes."""
    answered = [puzzle.solution, *(other for other in others if other.runs and not other.problem)]
    groups = sorted(grouped(answered), key=lambda group: group.solution is not puzzle.solution)
    listings = Listings(puzzle, tokens, words)
    script, styles = _asset("page.js"), "\n".join(map(_asset, STYLE_SHEETS))
    views = (view for group in groups for view in _views(group, groups[0], words))
    labels = {
        key.removeprefix(LABEL_PREFIX): joined(words(f"export.{key}"))
        for key in sentences(words.language, "export")
        if key.startswith(LABEL_PREFIX)
    }
    return Template(_asset("page.html")).substitute(
        labels,
        checksum=BLANK_CHECKSUM,
        language=words.language,
        name=joined(puzzle.name),
        setting=joined(*(element("p.aside", sentence) for sentence in _setting(puzzle, others, words))),
        listings=listings.html(),
        views=joined(*views),
        # No `<` is left that could end the element, or open a comment in it.
        data=safe_json(_data(groups, listings, words)).replace("<", "\\u003c"),
        script=script,
        script_hash=_hash(script),
        styles=styles,
        styles_hash=_hash(styles),
    )


def _asset(name: str) -> str:
    return files("whatlogs.render.export").joinpath("assets", name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"


def _setting(puzzle: ExportedPuzzle, others: list[Solution], words: Wording) -> Iterator[str]:
    yield from (words("export.click", selector=selector) for selector in puzzle.clicks)
    for other in others:
        if other.problem and other.problem.code is not Problem.NEEDS_BROWSER:
            yield words("compare.no-answer", other=other.runtime, message=words.notice(other.problem))


def _view_id(group: Group, index: int) -> str:
    return f"{group.solution.runtime}-{index + 1}"


def _playable_runs(solution: Solution) -> list[Run]:
    """The orders that can be stepped through: the first, and as many more as there is room for."""
    sizes = accumulate(len(run.events) for run in takewhile(lambda run: run.events, solution.runs))
    return solution.runs[: max(1, sum(size <= EVENTS_PER_TAB for size in sizes))]


def _data(groups: list[Group], listings: Listings, words: Wording) -> dict[str, object]:
    texts = Texts()
    share = STEPS_PER_PAGE // sum(len(_playable_runs(group.solution)) for group in groups)
    room = max(FEWEST_STEPS, min(MOST_STEPS, share))
    runtimes = [
        {
            "title": group_title(group, words),
            "note": _runtime_note(group, words),
            "views": [
                {
                    "id": _view_id(group, index),
                    "title": outcome_title(group.solution, index, words),
                    **Playback(run, room, listings, texts, words).record(),
                }
                for index, run in enumerate(_playable_runs(group.solution))
            ],
        }
        for group in groups
    ]
    return {"runtimes": runtimes, "texts": list(texts.positions)}


def _runtime_note(group: Group, words: Wording) -> str:
    """Says which runtime's steps are shown, since those that print the same may get there differently."""
    agreeing = "export.agreeing/so-far" if group.doubt else "export.agreeing"
    key = "export.runs-in" if len(group.solutions) == 1 else agreeing
    return words(key, runtime=words.runtime(group.solution.runtime))


def _views(group: Group, base: Group, words: Wording) -> Iterator[Markup]:
    solution, played = group.solution, _playable_runs(group.solution)
    variety = [count_sentence("export.varies", solution, words)] if len(solution.runs) > 1 else []
    shared = list(_group_notes(group, base, words))
    for index, run in enumerate(played):
        notes = [*variety, *outcome_notes(solution, index, words), *shared]
        answer = joined(
            outcome_html(run.outcome, words),
            *(element("p.note", note) for note in notes),
            *(() if index else _runs_without_steps(solution, len(played), words)),
        )
        walkthrough = walkthrough_html(walk_through(run.events, words, run), words)
        yield element(
            "section.view",
            element("h2", f"{group_title(group, words)} · {outcome_title(solution, index, words)}"),
            element("details.card.answer", element("summary", words("export.show-answer")), answer),
            element("details.card.walkthrough", element("summary", words("export.show-walkthrough")), walkthrough),
            data_view=_view_id(group, index),
        )


def _group_notes(group: Group, base: Group, words: Wording) -> Iterator[str]:
    if group is not base:
        found = difference(base, group)
        yield from (difference_sentence(found, base, group, words), *([words.rule(found.rule)] if found.rule else []))
    yield from dict.fromkeys(sentence for each in group.solutions for sentence in caveats(each, words))


def _runs_without_steps(solution: Solution, start: int, words: Wording) -> Iterator[Markup]:
    for index, run in enumerate(solution.runs[start:], start):
        title = words("export.without-steps", title=outcome_title(solution, index, words))
        notes = outcome_notes(solution, index, words, name_rivals=False)
        yield element(
            "details",
            element("summary", title),
            outcome_html(run.outcome, words),
            *(element("p.note", note) for note in notes),
        )
