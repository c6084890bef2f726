"""The rule that makes two runtimes print two lines in opposite orders."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, zip_longest

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule

LINKS_SEARCHED = 50
# The rules that runtimes differ in, most telling first. Others show up in one trace only as a consequence.
DIVIDING_RULES = (
    LanguageRule.AWAIT_IN_NODE10,
    NodeRule.MODULE_IS_A_MICROTASK,
    NodeRule.NODE10_DRAINS_PER_BATCH,
    BrowserRule.NESTING_CLAMP,
    BrowserRule.CLAMP_FROM_FIFTH_TIMER,
    BrowserRule.MESSAGES_WAIT_FOR_LOAD,
    BrowserRule.DUE_TIMERS_RUN_TOGETHER,
    NodeRule.ZERO_DELAY_IS_ONE,
    NodeRule.TIMER_LIST_PER_DELAY,
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS,
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE,
    BrowserRule.PORT_TAKES_TURNS,
    BrowserRule.INTERVAL_REARMS_AFTERWARDS,
    BrowserRule.FRAME_GOES_FIRST,
)


def dividing_rule(ours: Causes, theirs: Causes, texts: set[str]) -> Rule | None:
    """The nearest rule behind the two lines that applies in only one of the runs."""
    our_rules: set[Rule] = set()
    their_rules: set[Rule] = set()
    for own, other in zip_longest(_rules_by_distance(ours, texts), _rules_by_distance(theirs, texts), fillvalue=()):
        our_rules.update(own)
        their_rules.update(other)
        if rule := next((rule for rule in DIVIDING_RULES if rule in our_rules ^ their_rules), None):
            return rule
    return None


def _rules_by_distance(causes: Causes, texts: set[str]) -> Iterator[list[Rule]]:
    printers: dict[str, Execution] = {}
    for line in causes.lines:
        if line.text in texts and line.by:
            printers.setdefault(line.text, line.by)
    for links in islice(zip_longest(*(printer.chain() for printer in printers.values())), LINKS_SEARCHED):
        yield [rule for link in links if link for rule in link.rules]
