"""Which two callbacks compete in a race, and what decides between them."""

from __future__ import annotations

from whatlogs.causes import Causes, Execution
from whatlogs.choices import Variation
from whatlogs.events import JobKind
from whatlogs.orders import first_swap
from whatlogs.render.state import LoopState
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording
from whatlogs.results import Run


def race_sentence(likeliest: Run, other: Run, words: Wording, *, elsewhere: bool = False) -> str:
    """How `other` comes about. Both runs must have their events. `elsewhere` is for where it is not shown."""
    variations = dict.fromkeys(deviation.variation for deviation in other.deviations)
    if Variation.RANDOM in variations:
        return words("races.random")
    cause = words("races.and").join(words(f"races.variation.{variation}") for variation in variations)
    rivals = _rivals(Causes(likeliest.events), Causes(other.events))
    if rivals is None:
        return words("races.unnamed", cause=cause)
    loser, winner = (Names(words, LoopState()).placed_job(execution.job) for execution in rivals)
    return words("races.rivals/elsewhere" if elsewhere else "races.rivals", winner=winner, loser=loser, cause=cause)


def _rivals(ours: Causes, theirs: Causes) -> tuple[Execution, Execution] | None:
    """The tasks behind the first two lines that swap, or failing that, the first two tasks that do."""
    swap = first_swap([line.text for line in ours.lines], [line.text for line in theirs.lines])
    if swap:
        first, second = (_task_of(ours.lines[position].by) for position in swap)
        if first and second and first is not second:
            return first, second
    tasks, other_tasks = ([each for each in run.executions if _is_task(each)] for run in (ours, theirs))
    swap = first_swap([task.signature for task in tasks], [task.signature for task in other_tasks])
    return swap and (tasks[swap[0]], tasks[swap[1]])


def _is_task(execution: Execution) -> bool:
    """A frame callback counts, since it is the puzzle's part of its task."""
    queue = execution.started.queue
    return execution.job.kind is not JobKind.RENDERING and not (queue and queue.is_drained)


def _task_of(execution: Execution | None) -> Execution | None:
    return next(filter(_is_task, execution.chain()), None) if execution else None
