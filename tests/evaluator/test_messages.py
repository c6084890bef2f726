"""Errors are thrown by id, and each engine's table words them."""

from string import Formatter

import pytest

import whatlogs
from whatlogs.model.messages import Message
from whatlogs.runtimes.node10_messages import MESSAGES

NODE10 = {
    "[1].map(new (class Foo {}))": "#<Foo> is not a function",
    "[1].map([])": "[object Array] is not a function",
    "new Set(Symbol('x'))": "Symbol(x) is not iterable",
    "let object = 1; object()": "object is not a function",
    "null['{a}']": "Cannot read property '{a}' of null",
    "eval('1 +* 2')": "Unexpected token *",
}


@pytest.mark.parametrize(("code", "message"), NODE10.items())
def test_node10_words_an_error_from_its_parameters(code: str, message: str) -> None:
    answer = whatlogs.solve(f"try {{ {code} }} catch (error) {{ console.log(error.message) }}", runtime="node10")
    assert [list(outcome.lines) for outcome in answer.outcomes] == [[message]]


def test_node10_templates_ask_only_for_parameters_that_are_given() -> None:
    for message in Message:
        names = {name for _, name, _, _ in Formatter().parse(message.value) if name}
        if names & {"typed", "nullish"}:
            names.add("value")
        assert "{" not in (MESSAGES.word(message(**dict.fromkeys(names, "x"))) or "")
