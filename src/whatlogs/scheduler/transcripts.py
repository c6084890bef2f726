"""Makes a transcript, and runs it again with other values and timings to see which executions are certain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.world import World
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.session.doubts import spread_doubts
from whatlogs.hosts.session.recorder import Recorder
from whatlogs.model import limits
from whatlogs.model.choices import EVEN_SEQUENCES, EXTREME_SEQUENCES, Choices, Decision, Variation, setting
from whatlogs.model.notices import Assumption, Notice, Refusal
from whatlogs.model.transcript import Execution, Transcript
from whatlogs.scheduler.assumptions import NOTICEABLE_WORK, OTHER_VALUES, WORK_FACTORS
from whatlogs.scheduler.running import start

VARIED: dict[Variation, tuple[set[Assumption], Sequence[int]]] = {
    **OTHER_VALUES,
    Variation.RANDOM: ({Assumption.RANDOM}, (*EXTREME_SEQUENCES, *EVEN_SEQUENCES[::12])),
}


def transcript_of(puzzle: Puzzle, *, strict: bool) -> Transcript:
    first = _record(puzzle, strict, ())
    transcript = first.transcript
    doubts = _doubt_what_cannot_be_varied(first)
    budget, runs = puzzle.budget // 4, limits.TRANSCRIPT_RUNS
    for deviation, assumption in _other_runs(first):
        if not any(execution.is_certain for execution, _ in first.executions):
            break
        budget, runs = budget - first.world.fuel_spent, runs - 1
        if budget >= 0 and runs >= 0:
            changed = _changed(transcript, _record(puzzle, strict, (deviation,)).transcript)
        else:
            changed = [each for each, turn in first.executions if assumption or not turn or turn.has_jobs]
        for execution in changed:
            execution.is_certain = False
        if changed and assumption:
            doubts.append(assumption)
    transcript.doubts = list({doubt.identity: doubt for doubt in doubts}.values())
    return transcript


def _record(puzzle: Puzzle, strict: bool, deviations: tuple[Decision, ...]) -> Recorder:
    world = World(Choices(deviations), traced=False, budget=puzzle.budget)
    recorder = Recorder(world, puzzle.cells, strict=strict)
    start(puzzle, world)
    try:
        world.run()
    except OutOfFuel:
        recorder.transcript.cut_off = True
    except Refusal as refusal:
        recorder.transcript.problem = recorder.transcript.problem or refusal.notice
    recorder.finish()
    return recorder


def _doubt_what_cannot_be_varied(run: Recorder) -> list[Notice]:
    fixed = [pair for pair in run.assumptions if not any(pair[0].code in codes for codes, _ in VARIED.values())]
    if not fixed or not run.executions:
        return []
    everywhere = next((notice for notice, turn in fixed if turn is None), None)  # such as a script of the page
    for notice, turn in fixed:
        if turn:
            turn.doubt = turn.doubt or notice
    spread_doubts(run.realm, run.turns)
    doubts = []
    for execution, turn in run.executions:
        if doubt := (turn and turn.doubt) or everywhere:
            execution.is_certain = False
            doubts.append(doubt)
    return doubts


def _other_runs(first: Recorder) -> Iterator[tuple[Decision, Notice | None]]:
    """Each deviation to try, with the assumption that it tests."""
    world = first.world
    for variation, (codes, values) in VARIED.items():
        if noted := next((notice for notice in world.notices.values() if notice.code in codes), None):
            yield from ((setting(variation, value), noted) for value in values)
    if world.clock.busy >= NOTICEABLE_WORK and world.tasks > 1 and not first.transcript.cut_off:
        yield from ((setting(Variation.WORK_COST, factor), Notice(Assumption.WORK_TIME)) for factor in WORK_FACTORS)
    yield from ((each, None) for each in world.choices.proposals if each.variation is not Variation.STALL)


def _changed(transcript: Transcript, other: Transcript) -> list[Execution]:
    changed = []
    for span, executions in transcript.executions.items():
        others = other.executions[span]
        if len(others) != len(executions) and not transcript.cut_off:
            changed += executions
        else:
            pairs = zip_longest(executions, others)
            changed += [one for one, two in pairs if one and (not two or _seen(one) != _seen(two))]
    return changed


def _seen(execution: Execution) -> str:
    """All that a claim can be about. As text, in which NaN equals itself and 0 is not -0."""
    prints = [[(each.text, each.arguments) for each in some] for some in (execution.prints, execution.later_prints)]
    errors = execution.thrown, execution.later_thrown
    return repr((execution.value, execution.updated, execution.settled, errors, prints))
