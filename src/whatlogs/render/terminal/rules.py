"""The list of the rules, and one rule with its example."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich.text import Text

from whatlogs.model.results import Solution
from whatlogs.model.rules import Rule
from whatlogs.model.source import Highlighter
from whatlogs.render.answer import outcome_title, uncaught_message
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.terminal.listing import whole_puzzle
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording


def rule_list(rules: Iterable[Rule], words: Wording, width: int) -> Iterator[Text]:
    for family, members in groupby(rules, key=lambda rule: type(rule).__module__.rpartition(".")[2]):
        yield Text(words(f"rules.family.{family}"), "bold underline")
        for rule in members:
            yield Text(f"  {rule}", "bold")
            yield from paragraph(words.rule(rule), width, marker="    ")
        yield Text()
    yield from paragraph(words("rules.more"), width, "dim")


def rule_lines(rule: Rule, words: Wording, width: int) -> Iterator[Text]:
    yield Text(rule, "bold")
    yield from paragraph(words.rule(rule), width)


def example_lines(
    example: Solution, clicks: Sequence[str], tokens: Highlighter, words: Wording, width: int
) -> Iterator[Text]:
    if example.problem and not example.runs:
        yield from (Text(), *paragraph(words("rules.no-example", reason=words.notice(example.problem)), width, "dim"))
        return
    yield from (Text(), Text(words("rules.example", runtime=words.runtime(example.runtime)), "bold"))
    yield from whole_puzzle(example, tokens, width)
    if clicks:
        yield from paragraph(words("rules.clicked", selectors=", ".join(clicks)), width)
    for index, run in enumerate(example.runs):
        yield from (Text(), Text(outcome_title(example, index, words), "bold"))
        yield from (Text(f"  {visible(line)}") for line in run.outcome.lines)
        for error in run.outcome.uncaught:
            yield from paragraph(uncaught_message(error, words), width, "red", "✗ ")
