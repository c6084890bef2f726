"""Chromium's CSS properties, as scripts/record_css.js recorded them."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

from whatlogs.model.records import NamedTuple


class Grammar(NamedTuple):
    longhands: list[str]  # of a shorthand, or the name that an alias stands for
    kinds: list[str]  # of the single values that it takes and gives back unchanged
    keywords: list[str]


@cache
def grammars() -> dict[str, Grammar]:
    rows: dict[str, list[str]] = json.loads(Path(__file__).with_name("properties.json").read_bytes())
    return {name: Grammar(*(column.split() for column in row)) for name, row in rows.items()}


def exists(name: str) -> bool:
    return name.startswith("--") or name in grammars()


@cache
def longhands(name: str) -> frozenset[str]:
    return frozenset([name] if name.startswith("--") else grammars()[name].longhands or [name])


def dashed(name: str) -> str:
    return re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", name)


def from_attribute_name(key: str) -> str | None:
    """`backgroundColor` and `background-color` both name a property."""
    name = dashed(re.sub("^webkit", "Webkit", key))
    return name if name in grammars() else None
