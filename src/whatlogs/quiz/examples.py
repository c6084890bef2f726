"""A small example of each rule: a few lines for a rule about values, and a puzzle of the library for one of order."""

from importlib import import_module
from pkgutil import iter_modules

from whatlogs.frontend.puzzle_file import listed_clicks, listed_runtimes, read_source
from whatlogs.model import rules
from whatlogs.model.notices import Problem
from whatlogs.model.results import Solution
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Source
from whatlogs.quiz.questions import library
from whatlogs.quiz.spoilers import without_comments
from whatlogs.quiz.value_examples import VALUE_EXAMPLES
from whatlogs.solver import Options, solve_source

# The puzzles for these families of rules are in a folder of that name.
OWN_FOLDERS = ("frameworks", "modules", "workers")


def every_rule() -> list[Rule]:
    """Those of the language and the loops, and then those of each further module of `model.rules`."""
    for module in iter_modules(rules.__path__):
        import_module(f"{rules.__name__}.{module.name}")
    families = sorted(Rule.__subclasses__(), key=lambda family: family.__module__)
    first: tuple[type[Rule], ...] = (ValueRule, LanguageRule, BrowserRule, DomRule, NodeRule)
    return [rule for family in dict.fromkeys([*first, *families]) for rule in family]


def example_of(rule: Rule) -> tuple[Solution, tuple[str, ...]] | None:
    """A solved example, and what a person clicks in it. Of the library's puzzles it is the shortest that fits.

    If the rule's framework is not installed, the solution has only that problem.
    """
    if rule in VALUE_EXAMPLES:
        return solve_source(Source(VALUE_EXAMPLES[rule], "example.js"), Options(trace=True)), ()
    family = type(rule).__module__.rpartition(".")[2]
    files = sorted(library().glob("*/*.*"))
    if family in OWN_FOLDERS:
        files = [file for file in files if file.parent.name == family]
    else:
        files = [file for file in files if file.parent.name != "frameworks"]
    sources = [read_source(file) for file in files]
    for source in sorted(sources, key=lambda each: len(without_comments(each).text)):
        clicks = listed_clicks(source)
        for runtime in listed_runtimes(source):
            if isinstance(rule, BrowserRule | DomRule | NodeRule) and runtime.is_browser == isinstance(rule, NodeRule):
                continue
            solution = solve_source(without_comments(source), Options(runtime, clicks=clicks, trace=True))
            if solution.problem and solution.problem.code is Problem.PACKAGE_MISSING:
                if str(solution.problem.details["name"]).startswith(rule.origin):
                    return solution, clicks
            elif any(event.rule is rule for run in solution.runs for event in run.events):
                return solution, clicks
    return None
