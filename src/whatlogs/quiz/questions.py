"""Where a quiz gets its puzzles, and which of them are fair to ask."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from whatlogs.analysis.certainty import lists_every_order
from whatlogs.analysis.values import reasons_for, reasons_for_error
from whatlogs.frontend.puzzle_file import directives, listed_clicks, listed_runtimes
from whatlogs.model.notices import Refusal
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run, Solution
from whatlogs.model.rules import Rule
from whatlogs.model.source import Source
from whatlogs.quiz.dice import Dice
from whatlogs.quiz.generator import generate, topics_for
from whatlogs.quiz.guesses import is_typable
from whatlogs.quiz.levels import Level
from whatlogs.quiz.spoilers import without_comments
from whatlogs.runtimes import BROWSER, COMPARED, NODE, NODE_ESM
from whatlogs.solver import Options, solve_source

MOST_LINES_PRINTED, MOST_LINES_OF_CODE = 40, 150
PUZZLES_PER_SEED = 1_000  # so that quizzes with neighbouring seeds share none
MOST_FAILURES = 150  # generated puzzles in a row that do not fit


class Wanted(NamedTuple):
    topic: str | None
    level: Level | None
    runtime: Runtime | None
    rule: str | None = None  # the name of one that the puzzle must show
    fuel: float | None = None  # multiplies the budget of work


class Puzzle(NamedTuple):
    source: Source  # with its comments
    place: str | None = None  # as other commands take it: a path, or `NOTE.md:42`
    runtimes: tuple[Runtime, ...] = ()  # if there are none, those of the `@runtime` directives


class Question(NamedTuple):
    solution: Solution  # traced, and of the source as it is shown
    level: str | None
    clicks: tuple[str, ...]
    place: str | None


def library() -> Path:
    """The folder of the puzzle library: inside the package in a wheel, and beside `src` in a checkout."""
    package = Path(__file__).parents[1]
    return package / "puzzles" if (package / "puzzles").is_dir() else package.parents[1] / "puzzles"


def topics_of(file: Path, root: Path) -> tuple[str, ...]:
    """A puzzle's topics, which are the folders between `root` and it."""
    return file.relative_to(root).parts[:-1]


def from_puzzles(puzzles: Iterable[Puzzle], wanted: Wanted, seed: int) -> Iterator[Question]:
    """The questions among some puzzles, in an order that the seed decides."""
    for puzzle in Dice(f"quiz {seed}").shuffled(list(puzzles)):
        try:
            question = _question(puzzle, wanted)
        except Refusal:
            continue
        if question:
            yield question


def generator_runtimes(wanted: Wanted) -> list[Runtime]:
    """The runtimes in which the generator has the wanted topic."""
    runtimes = [wanted.runtime] if wanted.runtime else [BROWSER, NODE]
    return [runtime for runtime in runtimes if wanted.topic is None or wanted.topic in topics_for(runtime)]


def generated(wanted: Wanted, seed: int) -> Iterator[Question]:
    """Made-up questions. They end only if the generator seems unable to show the wanted rule."""
    dice, failures = Dice(f"quiz {seed}"), 0
    for number in count(seed * PUZZLES_PER_SEED):
        runtime, level = dice.pick(generator_runtimes(wanted)), wanted.level or dice.pick([Level.EASY, Level.MEDIUM])
        if question := _question(Puzzle(Source(generate(number, runtime, level, wanted.topic), "puzzle.js")), wanted):
            failures = 0
            yield question
        elif (failures := failures + 1) == MOST_FAILURES:
            return


def _question(puzzle: Puzzle, wanted: Wanted) -> Question | None:
    source = puzzle.source
    level = next((span.text for span in directives(source, "level")), None)
    runtimes = puzzle.runtimes or listed_runtimes(source)
    if wanted.level not in (None, level) or (runtimes and wanted.runtime and not _suits(wanted.runtime, runtimes)):
        return None
    shown, clicks = without_comments(source), listed_clicks(source)
    if shown.text.count("\n") > MOST_LINES_OF_CODE:
        return None
    candidates: list[Runtime | None] = [wanted.runtime] if wanted.runtime else [*runtimes] or [None]
    # A rule such as one of Node 10 may show only in a runtime that is listed later.
    for runtime in candidates if wanted.rule else candidates[:1]:
        solution = solve_source(shown, Options(runtime, clicks=clicks, trace=True, fuel=wanted.fuel))
        if is_fair(solution) and (not wanted.rule or any(wanted.rule in rules_shown(run) for run in solution.runs)):
            return Question(solution, level, clicks, puzzle.place)
    return None


def _suits(runtime: Runtime, listed: Sequence[Runtime]) -> bool:
    """A puzzle for Chromium also suits Firefox, and one for Node 24 the versions near it."""
    usual = BROWSER if runtime.is_browser else NODE_ESM if runtime.is_module else NODE
    return runtime in listed or (runtime not in COMPARED and usual in listed)


def rules_shown(run: Run) -> set[Rule]:
    """The rules that decide the order or the values of a traced run."""
    reasons = [reasons_for(run, position) for position in range(len(run.outcome.lines))]
    reasons += [reasons_for_error(run, position) for position in range(len(run.outcome.uncaught))]
    return {reason.rule for each in reasons for reason in each} | {event.rule for event in run.events if event.rule}


def is_fair(solution: Solution) -> bool:
    """Whether every possible output is known, rests on no assumption, and can be typed."""
    outcomes = [run.outcome for run in solution.runs]
    # Code that throws and has nothing to print is more likely a fragment than a puzzle.
    may_only_throw = any("console." in file.text for file in (solution.source, *solution.files))
    return (
        not (solution.problem or solution.assumptions)
        and lists_every_order(solution)
        and all(len(each.lines) <= MOST_LINES_PRINTED for each in outcomes)
        and all(any(map(is_typable, each.lines)) or (may_only_throw and each.uncaught) for each in outcomes)
    )
