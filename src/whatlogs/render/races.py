"""Which two callbacks compete in a race, and what decides between them."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.events import JobKind
from whatlogs.model.orders import first_swap, numbered
from whatlogs.model.results import Run
from whatlogs.render.answer import SAMPLED
from whatlogs.render.state import LoopState
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32


def race_sentence(shown: Run, other: Run, words: Wording, about: tuple[int, int] | None = None) -> str:
    """How `other` comes about. `about` picks two lines of `shown` that `other` swaps.

    It names the callbacks that compete if both runs have their events, and otherwise two printed lines.
    """
    # What both runs deviate in does not set them apart.
    differing = set(shown.deviations) ^ set(other.deviations)
    variations = dict.fromkeys(each.variation for each in (*shown.deviations, *other.deviations) if each in differing)
    if sampled := next((variation for variation in SAMPLED if variation in variations), None):
        return words(f"races.example.{sampled}")
    cause = words("races.and").join(words(f"races.variation.{variation}") for variation in variations)
    swap = about or first_swap(shown.outcome.lines, other.outcome.lines)
    name = Names(words, LoopState()).placed_job
    rivals = _rivals(Causes(shown.events), Causes(other.events), swap) if shown.events and other.events else ()
    for loser, winner in rivals:
        if name(loser.job) != name(winner.job):
            key = "races.rivals/elsewhere" if about else "races.rivals"
            return words(key, winner=name(winner.job), loser=name(loser.job), cause=cause)
    if swap and not about:
        second, first = (shortened(shown.outcome.lines[position], QUOTED_LENGTH) for position in swap)
        return words("races.lines", first=first, second=second, cause=cause)
    return words("races.unnamed", cause=cause)


def _rivals(ours: Causes, theirs: Causes, swap: tuple[int, int] | None) -> Iterator[tuple[Execution, Execution]]:
    """Pairs of jobs that `theirs` runs the other way round.

    They are the tasks behind the two lines that swap, and then the jobs that print those. If no lines swap, any two
    tasks that do.
    """
    if swap is None:
        tasks, other_tasks = ([each for each in run.executions if _is_task(each)] for run in (ours, theirs))
        if swap := first_swap([task.signature for task in tasks], [task.signature for task in other_tasks]):
            yield tasks[swap[0]], tasks[swap[1]]
        return
    keys = numbered(line.text for line in ours.lines)
    their_lines = dict(zip(numbered(line.text for line in theirs.lines), theirs.lines, strict=True))
    printers = [*(ours.lines[position].by for position in swap), *(their_lines[keys[position]].by for position in swap)]
    for first, second, their_first, their_second in (map(_task_of, printers), printers):
        if (
            first
            and second
            and their_first
            and their_second
            and (first.signature, second.signature) == (their_first.signature, their_second.signature)
            and first.started_at < second.started_at
            and their_second.started_at < their_first.started_at
        ):
            yield first, second


def _is_task(execution: Execution) -> bool:
    """A frame callback counts, since it is the puzzle's part of its task."""
    queue = execution.started.queue
    return execution.job.kind is not JobKind.RENDERING and not (queue and queue.is_drained)


def _task_of(execution: Execution | None) -> Execution | None:
    return next(filter(_is_task, execution.chain()), None) if execution else None
