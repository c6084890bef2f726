"""Tells apart the options of a multiple choice that all read as the output, such as `12` and `"12"`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, partial

from whatlogs.model.source import Source, Span
from whatlogs.model.transcript import Cell, Kind
from whatlogs.notes.judging.trials import Trial
from whatlogs.notes.reading.tokens import key_of, tokens_of
from whatlogs.notes.reading.vocabulary import is_value
from whatlogs.solver import transcribe

SPELLING = re.compile(r"[\w<>/]+")


def closest_options(options: list[Span], trial: Trial) -> set[str]:
    """The texts of those that are most like the output. Each test in turn keeps the options that pass it, if any do."""
    outcome = trial.outcomes[0]
    keys, spelling = key_of("\n".join(outcome.lines)), set(SPELLING.findall("\n".join(outcome.lines)))
    strings = cache(partial(_strings, trial))  # it takes a run, which few questions need
    tests: tuple[Callable[[str], bool], ...] = (
        lambda text: bool(outcome.errors) == ("error" in text.lower()),
        lambda text: tuple(token for token in key_of(text) if token != "and")[: len(keys)] == keys,
        lambda text: {word for word in SPELLING.findall(text) if not word.isdigit()} <= {*spelling, "and"},
        lambda text: _quoted(text) == strings(),
    )
    texts = {option.text for option in options}
    for test in tests:
        if len(texts) > 1:
            texts = set(filter(test, texts)) or texts
    return texts


def _quoted(text: str) -> list[bool]:
    """For each number, `true` and the like that the text gives, whether it is in quotes."""
    return [text.endswith(("'", '"'), 0, token.start) for token in tokens_of(text) if is_value(token.key)]


def _strings(trial: Trial) -> list[bool]:
    """The same for what is printed: whether each was a string."""
    snippet = trial.snippet
    cells = [Cell(Source(each.code, "snippet" + each.extension).whole()) for each in (*snippet.contexts[0], snippet)]
    values = (value for each in transcribe(cells, trial.runtime).prints for value in each.arguments)
    return [
        quoted
        for value in values
        for quoted in _quoted(f"'{value.primitive}'" if value.kind is Kind.STRING else value.shown)
    ]
