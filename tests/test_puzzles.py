"""The bundled library: its answers hold, each puzzle is graded, and together they show every rule."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

import pytest

from whatlogs.frontend.puzzle_file import directives, listed_runtimes, read_source
from whatlogs.model import rules
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.quiz.questions import rules_shown
from whatlogs.solver import Options, solve_source

LIBRARY = Path(__file__).parents[1] / "puzzles"
PUZZLES = sorted(path for path in LIBRARY.rglob("*") if path.suffix in (".js", ".mjs", ".html"))
LEVELS = ("warm-up", "easy", "medium", "hard", "brutal")

each_puzzle = pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.relative_to(LIBRARY).as_posix())


def every_rule():
    for module in pkgutil.iter_modules(rules.__path__):
        importlib.import_module(f"{rules.__name__}.{module.name}")
    return {rule for family in rules.Rule.__subclasses__() for rule in family}


@cache
def solutions(path):
    source = read_source(path)
    return [solve_source(source, Options(runtime, trace=True)) for runtime in listed_runtimes(source)]


def rules_of(paths):
    return {
        rule for path in paths for solution in solutions(path) for run in solution.runs for rule in rules_shown(run)
    }


@each_puzzle
def test_puzzle_has_one_level(path):
    assert [span.text for span in directives(read_source(path), "level")] in [[level] for level in LEVELS]


@each_puzzle
def test_puzzle_is_fully_solved_in_each_runtime_that_it_lists(path, packages):
    if path.parent.name == "frameworks":
        packages()
    assert {(solution.problem, solution.complete) for solution in solutions(path)} == {(None, True)}


def test_traces_name_every_rule():
    plain = [path for path in PUZZLES if path.parent.name != "frameworks"]
    assert rules_of(plain) == every_rule() - set(FrameworkRule)


def test_traces_name_every_rule_of_a_framework(packages):
    packages()
    assert rules_of(path for path in PUZZLES if path.parent.name == "frameworks") >= set(FrameworkRule)
