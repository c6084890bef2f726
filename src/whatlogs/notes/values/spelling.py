"""Spells a true value in the style of the claim that it would replace."""

from __future__ import annotations

import json

from whatlogs.engine.core.numbers import number_to_string
from whatlogs.model.transcript import Kind, Snapshot
from whatlogs.model.utf16 import join_pairs

PLAIN = (Kind.UNDEFINED, Kind.NULL, Kind.BOOLEAN, Kind.NUMBER, Kind.BIGINT)


def spelt_like(claim: str, value: Snapshot) -> str | None:
    """None for a value that no literal gives, apart from a pending promise."""
    quote = next((mark for mark in claim if mark in "'\""), "'")
    padding = " " if claim[1:2] == " " else ""
    if value.kind is Kind.STRING:
        escaped = json.dumps(join_pairs(str(value.primitive)), ensure_ascii=False)[1:-1].replace('\\"', '"')
        return quote + escaped.replace(quote, "\\" + quote).encode(errors="backslashreplace").decode() + quote
    if value.kind in PLAIN:
        return value.shown or _plain(value)
    if value.kind is Kind.PROMISE and value.primitive == "pending":
        return "Promise { <pending> }" if "{ " in claim else "Promise {<pending>}"
    if value.kind is Kind.ARRAY and value.name == "Array" and not value.properties:
        members, brackets = [spelt_like(claim, each) for each in value.items], "[]"
    elif value.kind is Kind.OBJECT and value.name == "Object":
        spelt = ((key, spelt_like(claim, each)) for key, each in value.properties)
        members, brackets = [text and f"{_key(key, quote)}: {text}" for key, text in spelt], "{}"
    else:
        return None
    if None in members:
        return None
    inside = ("," if "," in claim and ", " not in claim else ", ").join(filter(None, members))
    return f"{brackets[0]}{padding}{inside}{padding}{brackets[1]}" if inside else brackets


def _key(key: str, quote: str) -> str | None:
    return key if key.isidentifier() or key.isdigit() else spelt_like(quote, Snapshot(Kind.STRING, key))


def _plain(value: Snapshot) -> str:
    if isinstance(value.primitive, float):
        return number_to_string(value.primitive)
    return (
        f"{value.primitive}n"
        if value.kind is Kind.BIGINT
        else str(value.kind if value.primitive is None else value.primitive).lower()
    )
