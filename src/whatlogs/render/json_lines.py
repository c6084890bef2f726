"""`--json`: one object per puzzle, on one line."""

import json
from dataclasses import fields

from whatlogs.events import Event, JobInfo, PromiseInfo
from whatlogs.render.answer import answer_of, leading_run
from whatlogs.render.text import CONTROLS
from whatlogs.render.wording import Wording
from whatlogs.results import Solution
from whatlogs.source import Span


def json_line(solution: Solution, words: Wording, *, trace: bool) -> str:
    answer = answer_of(solution, words)
    data = vars(answer) | {"outcomes": [vars(outcome) for outcome in answer.outcomes]}
    if trace:
        run = leading_run(solution)
        data["events"] = [_event(event) for event in run.events] if run else []
    # `json` leaves C1 controls and U+2028 bare, which terminals obey and line readers split at.
    return CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(data, ensure_ascii=False))


def _event(event: Event) -> dict[str, object]:
    return {"event": type(event).__name__} | {field.name: _plain(getattr(event, field.name)) for field in fields(event)}


def _plain(value: object) -> object:
    if isinstance(value, Span):
        return {"line": value.line, "column": value.column, "end_line": value.end_line}
    if isinstance(value, JobInfo | PromiseInfo):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return value
