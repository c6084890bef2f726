"""Parses a property's value with tinycss2, and spells it as Chromium does: https://drafts.csswg.org/cssom/#serializing-css-values"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import tinycss2
from tinycss2 import ast, color4

from whatlogs.hosts.browser.dom.css.properties import Grammar, grammars
from whatlogs.hosts.browser.dom.nodes import Approximate
from whatlogs.model.utf16 import to_text, to_units

CSS_WIDE = ("inherit", "initial", "unset", "revert")
KIND_OF_UNIT = dict.fromkeys(("px", "em", "rem", "vh", "vw", "pt", "cm"), "length") | {"s": "time", "ms": "time"}
SIDED = ("margin", "padding", "inset", "border-width")
LENGTH_FUNCTIONS = {"translatex": "translateX", "translatey": "translateY"}
SYSTEM_COLOUR_ENDINGS = ("text", "face", "border", "canvas", "field", "highlight", "mark", "item", "color", "window")


@lru_cache(maxsize=1024)
def normalise(name: str, text: str) -> str | None:
    """A property's value as Chromium spells it, or None if Chromium would ignore it."""
    if name.startswith("--"):
        return text.strip()
    tokens = _significant(tinycss2.parse_component_value_list(to_text(text), skip_comments=True))
    if not tokens or any(token.type == "error" or token.serialize() in (";", "!") for token in tokens):
        return None
    grammar = grammars()[name]
    if len(tokens) == 1 and _is_invalid(name, tokens[0], grammar):
        return None
    parts = [_component(name, token, grammar) for token in tokens]
    if name in SIDED and len(parts) == 2 and all(parts):
        return " ".join(filter(None, dict.fromkeys(parts)))
    if name == "border" and [token.type for token in tokens[:2]] == ["dimension", "ident"] and len(parts) == 3:
        parts = [
            _component(f"border-{aspect}", token, grammars()[f"border-{aspect}"])
            for aspect, token in zip(("width", "style", "color"), tokens, strict=True)
        ]
    elif len(parts) > 1:
        parts = [None]
    return " ".join(filter(None, parts)) if all(parts) else Approximate(text.strip())


def _significant(tokens: list[ast.Node]) -> list[ast.Node]:
    return [token for token in tokens if token.type != "whitespace"]


def _is_invalid(name: str, token: ast.Node, grammar: Grammar) -> bool:
    if isinstance(token, ast.NumberToken):
        return token.value != 0 and "length" in grammar.kinds and "integer" not in grammar.kinds
    if isinstance(token, ast.DimensionToken):
        return token.value < 0 and "length" in grammar.kinds and "negative" not in grammar.kinds
    if isinstance(token, ast.IdentToken) and name in ("color", "background-color"):
        word = token.lower_value
        return (
            word not in CSS_WIDE
            and not word.endswith(SYSTEM_COLOUR_ENDINGS)
            and color4.parse_color(token.value) is None
        )
    return False


def _component(name: str, token: ast.Node, grammar: Grammar) -> str | None:
    kinds = grammar.kinds
    if isinstance(token, ast.IdentToken):
        word: str = token.lower_value
        is_colour = "colour" in kinds and color4.parse_color(token.value) is not None
        return word if is_colour or word in grammar.keywords or word in CSS_WIDE else None
    if isinstance(token, ast.DimensionToken) and KIND_OF_UNIT.get(token.lower_unit) in kinds:
        return _number(token.value, token.lower_unit)
    if isinstance(token, ast.PercentageToken) and "percentage" in kinds and token.value >= 0:
        return _number(token.value, "%")
    if isinstance(token, ast.NumberToken):
        if "number" in kinds or ("integer" in kinds and token.is_integer):
            return _number(token.value, "")
        return "0px" if token.value == 0 and "length" in kinds else None
    if name == "transform" and isinstance(token, ast.FunctionBlock) and token.lower_name in LENGTH_FUNCTIONS:
        arguments = [_component("left", each, grammars()["left"]) for each in _significant(token.arguments)]
        return f"{LENGTH_FUNCTIONS[token.lower_name]}({arguments[0]})" if len(arguments) == 1 and arguments[0] else None
    return colour(token.serialize()) if "colour" in kinds else None


def _number(value: float, unit: str) -> str | None:
    text = f"{value + 0.0:.6g}" if abs(value) < 1e6 else "e"
    return None if "e" in text else text + unit


def colour(text: str) -> str | None:
    """The colour spelt as `rgb()` or `rgba()`, if we can work it out."""
    parsed: Any = color4.parse_color(text)  # the stubs lack its attributes
    if parsed is None or isinstance(parsed, str) or text.lower().startswith("color("):
        return None
    if parsed.space not in ("srgb", "hsl", "hwb") or None in parsed.coordinates:
        return None
    channels = ", ".join(str(_byte(channel)) for channel in parsed.to("srgb").coordinates)
    if parsed.alpha >= 1:
        return f"rgb({channels})"
    # Alpha is kept as a byte, and written with two decimals if they are enough.
    alpha = _byte(parsed.alpha)
    short = round(alpha / 255, 2)
    return f"rgba({channels}, {short if _byte(short) == alpha else round(alpha / 255, 3):g})"


def _byte(fraction: float) -> int:
    return math.floor(min(max(fraction, 0), 1) * 255 + 0.500001)


def declarations(content: str | list[ast.Node]) -> Iterator[tuple[str, str, bool]]:
    """Each name, value and importance."""
    for item in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if isinstance(item, ast.Declaration):
            name = item.name if item.name.startswith("--") else item.lower_name
            yield name, to_units(tinycss2.serialize(item.value)), item.important
