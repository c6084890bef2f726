"""Finds two printed lines in a solution, and everything that `why` says about their order."""

from itertools import product

from whatlogs.analysis.causes import Causes
from whatlogs.analysis.races import Race, race_between
from whatlogs.analysis.why.deciding import reason_for_order
from whatlogs.analysis.why.findings import Reason
from whatlogs.analysis.why.listeners import along_the_path
from whatlogs.model.orders import numbered
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Outcome, Run, Solution


class Order(NamedTuple):
    """What decides the order of two lines, and how far it can be relied on."""

    causes: Causes
    reason: Reason
    race: Race | None  # how another run prints them the other way round
    is_unlikely: bool  # the first run does not print both
    swaps_if_stalled: bool  # only a busy machine swaps them


def order_of(solution: Solution, run: Run, earlier: int, later: int) -> Order:
    """Analyses the order of the lines at two positions of `run`, which is traced."""
    causes, lines = Causes(run.events), run.outcome.lines
    other = next((each for each in solution.runs if swaps(each.outcome, lines, earlier, later)), None)
    return Order(
        causes,
        reason_between(run, causes, earlier, later),
        race_between(run, other, (earlier, later), causes) if other else None,
        is_unlikely=not {lines[earlier], lines[later]} <= set(solution.runs[0].outcome.lines),
        swaps_if_stalled=not other and any(swaps(outcome, lines, earlier, later) for outcome in solution.stalled),
    )


def reason_between(run: Run, causes: Causes, earlier: int, later: int) -> Reason:
    """Why one line of a run is printed before another, whether an event's path or the queues decide it."""
    on_path = along_the_path(run.events, causes.lines[earlier], causes.lines[later])
    return on_path or reason_for_order(causes, earlier, later)


def swaps(outcome: Outcome, lines: list[str], earlier: int, later: int) -> bool:
    """Whether `outcome` has the two lines at these positions of `lines` the other way round."""
    ours, theirs = numbered(lines), {item: position for position, item in enumerate(numbered(outcome.lines))}
    return theirs.get(ours[earlier], -1) > theirs.get(ours[later], len(theirs))


def find_lines(solution: Solution, first: str, second: str) -> tuple[Run, int, int] | None:
    """The likeliest run that prints both, and where. A text that is given twice means its first two lines."""
    for run in solution.runs:
        for a, b in product(positions_of(first, run.outcome.lines), positions_of(second, run.outcome.lines)):
            if a != b:
                return run, a, b
    return None


def positions_of(wanted: str, lines: list[str]) -> list[int]:
    """Where `#3` or a line's text is. Part of a line will do, if it fits only one text."""
    if wanted in lines:
        return [position for position, line in enumerate(lines) if line == wanted]
    if wanted.startswith("#") and wanted[1:].isdecimal():
        number = int(wanted[1:])
        return [number - 1] if 1 <= number <= len(lines) else []
    texts = {line for line in lines if line.strip() == wanted.strip()} or {line for line in lines if wanted in line}
    return [position for position, line in enumerate(lines) if line in texts] if len(texts) == 1 else []
