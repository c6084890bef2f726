"""One HTML file that needs nothing else: `viewer/page.html`, filled in."""

from __future__ import annotations

from collections.abc import Iterator
from string import Template

from whatlogs.model.results import Solution
from whatlogs.render.answer import outcome_title
from whatlogs.render.export.assets import asset, csp_hash, viewer_script, viewer_styles
from whatlogs.render.export.checksum import BLANK_CHECKSUM
from whatlogs.render.export.markup import Markup, element, joined
from whatlogs.render.export.puzzle import ExportedPuzzle, outcome_notes
from whatlogs.render.export.static import code_html, outcome_html, summary_html, walkthrough_html
from whatlogs.render.export.tabs import Tab, notes, playable_count, runtime_names, tabs_of
from whatlogs.render.export.viewer_data import viewer_data
from whatlogs.render.text import safe_json
from whatlogs.render.walkthrough.builder import walk_through
from whatlogs.render.wording import Wording

# The text goes only once the viewer is up, so a browser that cannot run it still has something to read.
START = """
mountViewer(document.getElementById("viewer"), JSON.parse(document.getElementById("data").textContent), {
  address: true,
  globalKeys: true,
  heading: true,
});
document.getElementById("text").remove();
"""


def web_page(puzzle: ExportedPuzzle, others: list[Solution], words: Wording) -> str:
    """Builds the whole page. `others` are the puzzle's solutions in the other runtimes."""
    data = viewer_data(puzzle.solution, puzzle, others, words)
    script, styles = viewer_script() + START, asset("document.css") + viewer_styles()
    return Template(asset("viewer", "page.html")).substitute(
        checksum=BLANK_CHECKSUM,
        language=words.language,
        question=joined(words("export.question")),
        credit=joined(words("export.credit")),
        name=joined(puzzle.name),
        setting=joined(*(element("p.aside", sentence) for sentence in data["setting"])),
        code=code_html(data["files"]),
        views=joined(*(_view(tab, words) for tab in tabs_of(puzzle.solution, others, words))),
        data=safe_json(data, compact=True).replace("<", "\\u003c"),
        script=script,
        script_hash=csp_hash(script),
        styles=styles,
        styles_hash=csp_hash(styles),
    )


def _view(tab: Tab, words: Wording) -> Markup:
    solution, run, sentences = tab.solution, tab.run, list(notes(tab, words))
    if parting := tab.parting:
        sentences += [parting.text, *([words.rule(parting.rule)] if parting.rule else [])]
    answer = joined(
        outcome_html(run.outcome, words),
        *(element("p.note", sentence) for sentence in sentences),
        *(() if tab.order else (summary_html(solution, words), *_runs_without_steps(solution, words))),
    )
    walkthrough = walkthrough_html(walk_through(run.events, words, run), words)
    return element(
        "section.view",
        element("h2", f"{runtime_names(tab.group, words)} · {outcome_title(solution, tab.order, words)}"),
        element("details.answer", element("summary", words("export.show-answer")), answer),
        element("details.walkthrough", element("summary", words("export.show-walkthrough")), walkthrough),
        data_view=tab.id,
    )


def _runs_without_steps(solution: Solution, words: Wording) -> Iterator[Markup]:
    unplayed = range(playable_count(solution), len(solution.runs))
    remarks = outcome_notes(solution, words) if unplayed else []
    for index in unplayed:
        title = words("export.without-steps", title=outcome_title(solution, index, words))
        yield element(
            "details",
            element("summary", title),
            outcome_html(solution.runs[index].outcome, words),
            *(element("p.note", note) for note in remarks[index]),
        )
