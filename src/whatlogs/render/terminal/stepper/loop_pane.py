"""The call stack, the queues and what is waiting: a row for each."""

from __future__ import annotations

from rich.cells import cell_len
from rich.text import Text

from whatlogs.render.moments import Lane, Listed, Moment, Moments
from whatlogs.render.terminal.stepper.cells import fitted
from whatlogs.render.terminal.trace import LABEL, with_labels
from whatlogs.render.text import one_line
from whatlogs.render.wording import Wording

MOST_LANES, NARROWEST_LANE = 4, 24


def loop_rows(moments: Moments, moment: Moment, words: Wording, width: int) -> list[Text]:
    """With several threads, each has a column under its name."""
    titles = [words("step.stack"), *(words(f"step.queue.{queue}") for queue in moments.queues)]
    titles += [words("step.waiting")] if moments.waits else []
    margin = max(map(cell_len, titles)) + 2
    if len(moments.agents) == 1:
        cells = _cells(moment.lanes[moment.agent], words, width - margin)
        return [fitted(Text(title, "bold"), margin) + cell for title, cell in zip(titles, cells, strict=False)]
    count = max(1, min(MOST_LANES, len(moments.agents), (width - margin) // NARROWEST_LANE))
    agents = moments.agents[:count]
    agents[-1] = agents[-1] if moment.agent in agents else moment.agent
    room = max(1, (width - margin) // count - 2)
    rows = [fitted(Text(title, "bold"), margin) for title in ("", *titles)]
    for agent in agents:
        is_running = agent == moment.agent
        name = Text(one_line(moments.names.agent(agent)), "bold reverse" if is_running else "dim")
        cells = _cells(moment.lanes[agent], words, room) if agent in moment.lanes else [Text() for _ in titles]
        for row, cell in zip(rows, (name, *cells), strict=False):
            row.append("┃ " if is_running else "┊ ", "not bold").append_text(fitted(cell, room))
    return rows


def _cells(lane: Lane, words: Wording, width: int) -> list[Text]:
    lists = [(_stack, lane.stack), *((_jobs, jobs) for jobs in (*lane.queues, lane.waiting))]
    return [
        with_labels(Text(draw(listed, width))) if listed.total else Text(words("step.empty"), "dim")
        for draw, listed in lists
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
