"""`--json`: one object per puzzle, on one line."""

from whatlogs.events import Event, JobInfo, PromiseInfo
from whatlogs.model.results import Solution
from whatlogs.model.source import Span
from whatlogs.render.answer import answer_of, leading_run
from whatlogs.render.text import safe_json
from whatlogs.render.wording import Wording


def json_line(solution: Solution, words: Wording, *, trace: bool) -> str:
    answer = answer_of(solution, words)
    data = vars(answer) | {"outcomes": [vars(outcome) for outcome in answer.outcomes]}
    if trace:
        run = leading_run(solution)
        data["events"] = [_event(event) for event in run.events] if run else []
    return safe_json(data)


def _event(event: Event) -> dict[str, object]:
    return {"event": type(event).__name__} | {name: _plain(value) for name, value in event.fields().items()}


def _plain(value: object) -> object:
    if isinstance(value, Span):
        return {"line": value.line, "column": value.column, "end_line": value.end_line}
    if isinstance(value, JobInfo | PromiseInfo):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return value
