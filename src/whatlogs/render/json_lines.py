"""`--json`: one object per puzzle, on one line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.events import Event, JobInfo, PromiseInfo
from whatlogs.model.lazy import lazy_module
from whatlogs.model.results import Solution
from whatlogs.model.source import Span
from whatlogs.render.answer import leading_run
from whatlogs.render.answer_data import answer_of
from whatlogs.render.text import safe_json
from whatlogs.render.wording import Wording

if TYPE_CHECKING:
    from whatlogs.render import summary
    from whatlogs.render.explanation import Explanation
else:
    summary = lazy_module("render.summary")


def json_line(solution: Solution, words: Wording, *, trace: bool, brief: bool = False) -> str:
    answer = answer_of(solution, words)
    data = vars(answer) | {"outcomes": [vars(outcome) for outcome in answer.outcomes]}
    if trace or brief:
        data["summary"] = [
            point._asdict() | {"span": _plain(point.span)} for point in summary.short_answer(solution, words)
        ]
        data["last_value"] = solution.runs[0].last_value if solution.runs else None
    if trace:
        run = leading_run(solution)
        data["events"] = [_event(event) for event in run.events] if run else []
    return safe_json(data)


def explanation_json(solution: Solution, explanation: Explanation) -> str:
    """The answer of `why`. Its `rules` are those of the value, and `order_rule` is that of the timing."""
    return safe_json(
        {
            "path": solution.source.path,
            "runtime": str(solution.runtime),
            "headline": explanation.headline,
            "rules": list(dict.fromkeys(value.lesson.rule for value in explanation.values)),
            "values": [
                {"rule": value.lesson.rule, "sentences": value.sentences, "span": _plain(value.span)}
                for value in explanation.values
            ],
            "chains": [
                {"title": title, "links": [{"text": link.text, "line": link.line} for link in links]}
                for title, links in explanation.chains
            ],
            "order": explanation.reasons,
            "order_rule": explanation.lesson.rule if explanation.lesson else None,
            "caveats": explanation.caveats,
        }
    )


def _event(event: Event) -> dict[str, object]:
    return {"event": type(event).__name__} | {name: _plain(value) for name, value in event.fields().items()}


def _plain(value: object) -> object:
    if isinstance(value, Span):
        file = {"file": value.source.label} if value.source.label else {}
        return {"line": value.line, "column": value.column, "end_line": value.end_line, **file}
    if isinstance(value, JobInfo | PromiseInfo):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return value
