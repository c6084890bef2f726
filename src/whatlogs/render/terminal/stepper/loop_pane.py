"""The call stack, the queues and what is waiting: a row for each."""

from __future__ import annotations

from rich.cells import cell_len
from rich.text import Text

from whatlogs.render.moments import Listed, Moment, Moments
from whatlogs.render.terminal.stepper.cells import fitted
from whatlogs.render.terminal.trace import LABEL, with_labels
from whatlogs.render.text import one_line
from whatlogs.render.wording import Wording


def loop_rows(moments: Moments, moment: Moment, words: Wording, width: int) -> list[Text]:
    rows = [
        (words("step.stack"), _stack, moment.stack),
        *((words(f"step.queue.{q}"), _jobs, jobs) for q, jobs in zip(moments.queues, moment.queues, strict=True)),
        *([(words("step.waiting"), _jobs, moment.waiting)] if moments.waits else []),
    ]
    margin = max(cell_len(title) for title, _, _ in rows) + 2
    return [
        fitted(Text(title, "bold"), margin)
        + (with_labels(Text(draw(listed, width - margin))) if listed.total else Text(words("step.empty"), "dim"))
        for title, draw, listed in rows
    ]


def _stack(stack: Listed, width: int) -> str:
    """Draws the stack, growing to the right. The outermost frames are dropped if it does not fit."""
    names = [one_line(name) for name in stack.names]
    for count in range(len(names), 0, -1):
        hidden = [f"+{stack.total - count:,}"] if count < stack.total else []
        row = " → ".join([*hidden, *reversed(names[:count])])
        if cell_len(row) <= width:
            break
    return row


def _jobs(jobs: Listed, width: int) -> str:
    """Draws jobs, oldest first. If they do not fit, the last lose their names, and then their labels."""
    names = [one_line(name) for name in jobs.names]
    labels = [label[0] if (label := LABEL.match(name)) else name for name in names]
    attempts = [
        *([*names[:count], *labels[count:]] for count in range(len(names), 0, -1)),
        *([names[0], *labels[1:count]] for count in range(len(names) - 1, 0, -1)),
    ]
    for shown in attempts:
        row = "  ".join(shown) + (f"  +{jobs.total - len(shown):,}" if len(shown) < jobs.total else "")
        if cell_len(row) <= width:
            break
    return row
