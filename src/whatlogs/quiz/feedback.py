"""What a wrong guess overlooked, and where else it would be right."""

from __future__ import annotations

from whatlogs.analysis.causes import Causes
from whatlogs.analysis.values import reasons_for, reasons_for_error
from whatlogs.frontend.puzzle_file import is_page
from whatlogs.model.profile import Runtime
from whatlogs.model.provenance import ValueReason
from whatlogs.model.results import Solution
from whatlogs.model.source import Surroundings
from whatlogs.quiz.guesses import Grade, Mark, Marker
from whatlogs.quiz.questions import Question, is_fair
from whatlogs.runtimes import COMPARED, COUNTERPARTS
from whatlogs.solver import Options, solve_source


def is_about_order(mark: Mark) -> bool:
    """Whether a guess has a printed line too early, rather than a wrong value that a later line happens to have."""
    if mark.later is None:
        return False
    if mark.grade is Grade.LEFT_OUT:
        return True
    lines = Causes(mark.run.events).lines
    here, later = lines[mark.position], lines[mark.later]
    # Within one job, only a function that runs sooner than it seems to can mislead about the order.
    if here.by is later.by and not any(call.rule for call in here.calls):
        return False
    return mark.is_reordering or not missed_reasons(mark)


def missed_reasons(mark: Mark) -> list[ValueReason]:
    """The reasons for the value where a guess first goes wrong. Past the last line, those for the uncaught error."""
    run = mark.run
    return reasons_for(run, mark.position) if mark.position < len(run.outcome.lines) else reasons_for_error(run)


def right_elsewhere(question: Question, guess: str) -> list[Runtime]:
    """The other runtimes in which a wrong guess is the right answer."""
    ours = question.solution
    if is_page(ours.source) or question.clicks:
        return []
    place = Surroundings(given=tuple(ours.files), name=ours.name)
    others = (
        solve_source(ours.source, Options(runtime, surroundings=place))
        for runtime in (*COMPARED, *COUNTERPARTS)
        if runtime != ours.runtime
    )
    right = [theirs.runtime for theirs in others if is_fair(theirs) and _is_meant(Marker(theirs).mark(guess), ours)]
    return [runtime for runtime in right if COUNTERPARTS.get(runtime) not in right]


def _is_meant(mark: Mark, ours: Solution) -> bool:
    """Whether a guess is right, and does not merely stop where that runtime crashes, as for want of `process`."""
    errors = mark.run.outcome.errors
    return mark.grade is Grade.RIGHT and (mark.names_error or errors in ([], ours.runs[0].outcome.errors))
