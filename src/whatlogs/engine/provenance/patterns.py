"""Which part of a value a destructuring pattern took, and what a spread put in."""

from __future__ import annotations

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.values import MISSING, Key
from whatlogs.engine.provenance import properties
from whatlogs.engine.provenance.records import (
    PLAIN,
    Evaluation,
    History,
    Reasons,
    because,
    entries,
    own_slot,
    stored_value,
)
from whatlogs.engine.provenance.showing import code, show
from whatlogs.frontend import ir
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span

RULE = ValueRule.PATTERN_PICKS_PARTS


def picked(pattern: ir.ArrayPattern | ir.ObjectPattern, target: ir.Target, by: Evaluation, value: Value) -> Reasons:
    """Why one of a pattern's targets got this value."""
    name, at = code(target.span), target.span
    if target is pattern.rest:
        return because(RULE, "rest", at, 3, name=name, value=show(value))
    if isinstance(pattern, ir.ArrayPattern):
        index = next((index for index, each in enumerate(pattern.elements) if each and each.target is target), None)
        if isinstance(by.node, ir.Assign) and isinstance(by.node.value, ir.ArrayLiteral):
            return because(RULE, "right-first", pattern.span, PLAIN)
        return () if index is None else because(RULE, "position", at, PLAIN, name=name, index=str(index))
    entry = next((each for each in pattern.properties if each.element.target is target), None)
    if not entry:
        return ()
    key = code(entry.key.span) if isinstance(entry.key, ir.Constant) else f"[{code(entry.key.span)}]"
    if value is None and by.call and isinstance(by.node, ir.Body):
        for parameter, given in zip(by.call.function.code.node.parameters, by.call.arguments, strict=False):
            if parameter.target is pattern and given is not None:
                return because(RULE, "argument", at, 4, key=key, value=show(given))
    return because(RULE, "key", at, PLAIN, name=name, key=key)


def note_properties(history: History, assignment: Evaluation) -> None:
    """Notes the properties that a pattern assigned to. Its variables are noted as they are written."""
    assert isinstance(assignment.node, ir.Assign)
    for member in ir.walk(assignment.node.target):
        if isinstance(member, ir.Member) and (pattern := history.declarations.patterns.get(member.span)):
            base, _, key = properties.operands(assignment, member)
            if not base or key is None or not isinstance(base.value, JSObject):
                continue
            if (value := stored_value(own_slot(base.value, key))) is not MISSING:
                reasons = picked(pattern, member, assignment, value)
                history.note((base.value, key), value, reasons, assignment).route = base.route


def renamed(history: History, name: str, at: Span) -> Reasons:
    """A reason, if a name that is not declared is a key in a pattern."""
    for pattern in history.declarations.patterns.values():
        for each in pattern.properties if isinstance(pattern, ir.ObjectPattern) else ():
            target = each.element.target
            if isinstance(each.key, ir.Constant) and each.key.value == name and target.span.text != name:
                return because(RULE, "renamed", each.span, 6, key=name, name=code(target.span), read=at)
    return ()


def spread(source: Evaluation, literal: Evaluation) -> Reasons:
    value, rule = source.value, ValueRule.SPREAD_EXPANDS
    if value is None or value is NULL or type(value) in (bool, float):
        return because(rule, "nothing", source.span, 4, value=show(value))
    if isinstance(literal.value, Array):
        case = "characters" if isinstance(value, str) else "items"
        return because(rule, case, source.span, 3 if isinstance(value, str) else PLAIN, name=code(source.span))
    return because(rule, "properties", source.span, PLAIN, name=code(source.span))


def note_spread_keys(history: History, source: Evaluation, literal: Evaluation, earlier: set[Key]) -> set[Key]:
    """Gives the keys that a spread brings, and notes those that replace an earlier one."""
    brought = dict(entries(source.value, properties.ENTRIES_SEARCHED)) if type(source.value) is JSObject else {}
    for key, value in brought.items():
        if key in earlier and value is not MISSING:
            repeated = because(ValueRule.LAST_DUPLICATE_WINS, "spread", source.span, 5, key=show(key))
            history.note((literal.value, key), value, repeated, literal)
    return set(brought)
