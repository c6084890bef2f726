"""A small example of each rule: a few lines for a rule about values, and a puzzle of the library for one of order."""

from whatlogs.frontend.puzzle_file import listed_clicks, listed_runtimes, read_source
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


def every_rule() -> list[Rule]:
    return [*ValueRule, *LanguageRule, *BrowserRule, *DomRule, *NodeRule]


def example_of(rule: Rule) -> tuple[Solution, tuple[str, ...]] | None:
    """A solved example, and what a person clicks in it. Of the library's puzzles it is the shortest that fits."""
    if rule in VALUE_EXAMPLES:
        return solve_source(Source(VALUE_EXAMPLES[rule], "example.js"), Options(trace=True)), ()
    sources = [read_source(file) for file in sorted(library().glob("*/*.*"))]
    for source in sorted(sources, key=lambda each: len(without_comments(each).text)):
        clicks = listed_clicks(source)
        for runtime in listed_runtimes(source):
            if isinstance(rule, BrowserRule | DomRule | NodeRule) and runtime.is_browser == isinstance(rule, NodeRule):
                continue
            solution = solve_source(without_comments(source), Options(runtime, clicks=clicks, trace=True))
            if any(event.rule is rule for run in solution.runs for event in run.events):
                return solution, clicks
    return None
