"""Runs `whatlogs rules`, which lists the rules or explains one."""

from difflib import get_close_matches

from whatlogs.cli import common
from whatlogs.frontend.highlight import tokens
from whatlogs.model.rules import Rule
from whatlogs.quiz.examples import every_rule, example_of
from whatlogs.render.terminal.rules import example_lines, rule_lines, rule_list
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.wording import Wording

MOST_SUGGESTIONS = 8


def run(name: str | None, words: Wording) -> None:
    screen = Screen()
    if name is None:
        screen.print(rule_list(every_rule(), words, screen.width))
    else:
        rule = rule_named(name, words)
        screen.print(rule_lines(rule, words, screen.width))
        if example := example_of(rule):
            screen.print(example_lines(*example, tokens, words, screen.width))


def rule_named(name: str, words: Wording) -> Rule:
    """Finds a rule, or ends the command with those whose name or sentence is near."""
    rules = {str(rule): rule for rule in every_rule()}
    wanted = "-".join(name.lower().replace("_", " ").split())
    if wanted in rules:
        return rules[wanted]
    near = [each for each in rules if wanted.replace("-", "") in each.replace("-", "")]
    near = near or get_close_matches(wanted, rules)
    near = near or [each for each, rule in rules.items() if name.lower() in words.rule(rule).lower()]
    key = "rules.unknown/near" if near else "rules.unknown"
    return common.fail(words(key, name=name, near=", ".join(near[:MOST_SUGGESTIONS])), common.Status.BAD_USAGE)
