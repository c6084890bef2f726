"""Which two jobs compete in a race, and what decides between them."""

from collections.abc import Iterator

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.analysis.certainty import SAMPLED
from whatlogs.events import JobKind
from whatlogs.model.choices import Variation
from whatlogs.model.orders import first_swap, numbered
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run


class Race(NamedTuple):
    """How a second run comes to differ from the one that is shown. Each pair is in the order of the shown run."""

    variations: list[Variation]
    sampled: Variation | None  # if set, the second run is only another example
    lines: list[str]  # two that swap, if any do
    rivals: list[tuple[Execution, Execution]]  # the most telling first; none unless both runs are traced


def race_between(shown: Run, other: Run, about: tuple[int, int] | None = None, causes: Causes | None = None) -> Race:
    """Compares two runs. `about` picks two lines of `shown` that `other` swaps, and `causes` is `shown` if rebuilt."""
    # A deviation that both runs share cannot be the cause of the difference.
    differing = set(shown.deviations) ^ set(other.deviations)
    variations = dict.fromkeys(each.variation for each in (*shown.deviations, *other.deviations) if each in differing)
    if sampled := next((variation for variation in SAMPLED if variation in variations), None):
        return Race([*variations], sampled, [], [])
    swap = about or first_swap(shown.outcome.lines, other.outcome.lines)
    rivals = (
        _rivals(causes or Causes(shown.events), Causes(other.events), swap) if shown.events and other.events else ()
    )
    return Race([*variations], None, [shown.outcome.lines[position] for position in swap or ()], [*rivals])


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
    """Whether it is a task. A frame callback counts, in place of the rendering task that runs it."""
    queue = execution.started.queue
    return execution.job.kind is not JobKind.RENDERING and not (queue and queue.is_drained)


def _task_of(execution: Execution | None) -> Execution | None:
    return next(filter(_is_task, execution.chain()), None) if execution else None
