"""Which two callbacks compete in a race, and what decides between them."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.causes import Causes, Execution
from whatlogs.choices import Variation
from whatlogs.events import JobKind
from whatlogs.orders import first_swap
from whatlogs.render.state import LoopState
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording
from whatlogs.results import Run


def race_sentence(shown: Run, other: Run, words: Wording, about: tuple[int, int] | None = None) -> str:
    """How `other` comes about. Both runs have their events. `about` picks two lines of `shown` that `other` swaps."""
    variations = dict.fromkeys(deviation.variation for deviation in (*shown.deviations, *other.deviations))
    if Variation.RANDOM in variations:
        return words("races.random")
    cause = words("races.and").join(words(f"races.variation.{variation}") for variation in variations)
    name = Names(words, LoopState()).placed_job
    for loser, winner in _rivals(Causes(shown.events), Causes(other.events), about):
        if name(loser.job) != name(winner.job):
            key = "races.rivals/elsewhere" if about else "races.rivals"
            return words(key, winner=name(winner.job), loser=name(loser.job), cause=cause)
    return words("races.unnamed", cause=cause)


def _rivals(ours: Causes, theirs: Causes, swap: tuple[int, int] | None) -> Iterator[tuple[Execution, Execution]]:
    """Best first: the tasks behind two lines that swap, the jobs that print those, or any two tasks that swap."""
    swap = swap or first_swap([line.text for line in ours.lines], [line.text for line in theirs.lines])
    printers = [job for position in swap or () if (job := ours.lines[position].by)]
    tasks, other_tasks = ([each for each in run.executions if _is_task(each)] for run in (ours, theirs))
    signatures = [task.signature for task in other_tasks]
    if len(printers) == 2:
        first, second = map(_task_of, printers)
        if first and second and first_swap([first.signature, second.signature], signatures):
            yield first, second
        yield printers[0], printers[1]
    if swap := first_swap([task.signature for task in tasks], signatures):
        yield tasks[swap[0]], tasks[swap[1]]


def _is_task(execution: Execution) -> bool:
    """A frame callback counts, since it is the puzzle's part of its task."""
    queue = execution.started.queue
    return execution.job.kind is not JobKind.RENDERING and not (queue and queue.is_drained)


def _task_of(execution: Execution) -> Execution | None:
    return next(filter(_is_task, execution.chain()), None)
