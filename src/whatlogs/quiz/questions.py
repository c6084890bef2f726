"""Where a quiz gets its puzzles, and which of them are fair to ask."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from whatlogs.analysis.certainty import lists_every_order
from whatlogs.frontend.pastes import unwrapped
from whatlogs.frontend.puzzle_file import directives, listed_clicks, listed_runtimes, read_source
from whatlogs.model.notices import Refusal
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.quiz.dice import Dice
from whatlogs.quiz.generator import generate, topics_for
from whatlogs.quiz.guesses import is_typable
from whatlogs.quiz.levels import Level
from whatlogs.quiz.spoilers import without_comments
from whatlogs.runtimes import BROWSER, NODE
from whatlogs.solver import Options, solve_source

MOST_LINES_PRINTED, MOST_LINES_OF_CODE = 40, 150
PUZZLES_PER_SEED = 1_000  # so that quizzes with neighbouring seeds share none


class Wanted(NamedTuple):
    topic: str | None
    level: Level | None
    runtime: Runtime | None
    rule: str | None = None  # the name of one that the puzzle must show


class Question(NamedTuple):
    solution: Solution  # traced, and of the source as it is shown
    level: str | None
    clicks: tuple[str, ...]
    file: Path | None


def library() -> Path:
    """The folder of the puzzle library: inside the package in a wheel, and beside `src` in a checkout."""
    package = Path(__file__).parents[1]
    return package / "puzzles" if (package / "puzzles").is_dir() else package.parents[1] / "puzzles"


def topics_of(file: Path, root: Path) -> tuple[str, ...]:
    """A puzzle's topics, which are the folders between `root` and it."""
    return file.relative_to(root).parts[:-1]


def from_files(files: Iterable[Path], root: Path, wanted: Wanted, seed: int) -> Iterator[Question]:
    on_topic = [file for file in files if wanted.topic is None or wanted.topic in topics_of(file, root)]
    for file in Dice(f"quiz {seed}").shuffled(sorted(on_topic, key=Path.as_posix)):
        try:
            question = _question(unwrapped(read_source(file)), wanted, file)
        except Refusal:
            continue
        if question:
            yield question


def generator_runtimes(wanted: Wanted) -> list[Runtime]:
    """The runtimes in which the generator has the wanted topic."""
    runtimes = [wanted.runtime] if wanted.runtime else [BROWSER, NODE]
    return [runtime for runtime in runtimes if wanted.topic is None or wanted.topic in topics_for(runtime)]


def generated(wanted: Wanted, seed: int) -> Iterator[Question]:
    dice = Dice(f"quiz {seed}")
    for number in count(seed * PUZZLES_PER_SEED):
        runtime, level = dice.pick(generator_runtimes(wanted)), wanted.level or dice.pick([Level.EASY, Level.MEDIUM])
        if question := _question(Source(generate(number, runtime, level, wanted.topic), "puzzle.js"), wanted, None):
            yield question


def _question(source: Source, wanted: Wanted, file: Path | None) -> Question | None:
    level = next((span.text for span in directives(source, "level")), None)
    runtimes = listed_runtimes(source)
    if wanted.level not in (None, level) or (runtimes and wanted.runtime not in (None, *runtimes)):
        return None
    shown, clicks = without_comments(source), listed_clicks(source)
    if shown.text.count("\n") > MOST_LINES_OF_CODE:
        return None
    runtime = wanted.runtime or next(iter(runtimes), None)
    solution = solve_source(shown, Options(runtime, clicks=clicks, trace=True))
    return Question(solution, level, clicks, file) if _is_fair(solution) else None


def _is_fair(solution: Solution) -> bool:
    """Whether every possible order is known, rests on no assumption, and can be typed."""
    outcomes = [run.outcome for run in solution.runs]
    return (
        not (solution.problem or solution.assumptions)
        and lists_every_order(solution)
        and all(len(each.lines) <= MOST_LINES_PRINTED for each in outcomes)
        and all(any(map(is_typable, each.lines)) for each in outcomes)
    )
