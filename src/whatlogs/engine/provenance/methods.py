"""What a builtin method does that a puzzle may be asking about. Most of it is worth saying only if nothing else is."""

from __future__ import annotations

from itertools import islice

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.instances import Collection, RegExpObject
from whatlogs.engine.core.values import MISSING, Arguments
from whatlogs.engine.provenance import special_properties
from whatlogs.engine.provenance.records import (
    PLAIN,
    WHOLE,
    Evaluation,
    History,
    Reasons,
    because,
    holder_of,
    merged,
    own_slot,
)
from whatlogs.engine.provenance.showing import code, function_name, named, show
from whatlogs.frontend import ir
from whatlogs.model.rules.values import ValueRule

ITEMS_SEARCHED = 50
# For each kind of receiver, the methods that each sentence describes. A constructor or namespace goes by its name.
DESCRIBED = {
    "array": {
        "in-place": "sort reverse fill",
        "copies": "toSorted toReversed toSpliced with concat",
        "slices": "slice",
        "takes-end": "pop shift",
        "adds": "unshift",
        "splices": "splice",
        "maps": "map",
        "filters": "filter",
        "finds": "find",
        "first-index": "indexOf findIndex",
        "reduces": "reduce",
        "flattens": "flat",
        "joins": "join",
        "from-end": "at",
    },
    "string": {
        "slices": "slice substring",
        "first-index": "indexOf",
        "pads": "padStart padEnd",
        "splits": "split",
        "from-end": "at",
    },
    "number": {"fixed": "toFixed"},
    "Object": {"assigns": "assign", "own-keys": "keys values entries"},
    "Array": {"from": "from"},
    "Number": {"unconverted": "isNaN isFinite isInteger"},
    "String": {"raw": "raw"},
}
CASES = {
    (kind, method): case
    for kind, cases in DESCRIBED.items()
    for case, methods in cases.items()
    for method in methods.split()
}


def explain(history: History, call: Evaluation, method: str, arguments: Arguments) -> Reasons:
    this = call.this
    kind = "array" if isinstance(this, Array) else {str: "string", float: "number"}.get(type(this), "")
    kind = kind or (function_name(this) if isinstance(this, NativeFunction) else "")
    case, surprise = _unexpected(call, kind, method, arguments) or (CASES.get((kind, method), ""), PLAIN)
    if not case or (case == "takes-end" and call.value is None):
        return _of_other_rules(history, call, method, arguments)
    reasons = because(ValueRule.METHOD_RESULT, case, call.at, surprise, method=method, value=show(call.value))
    if case == "array-like":
        history.note((this, WHOLE), None, reasons, call)
    return merged(reasons, _of_other_rules(history, call, method, arguments))


def _unexpected(call: Evaluation, kind: str, method: str, arguments: Arguments) -> tuple[str, int] | None:
    """The case and its surprise, if these very arguments make the method do what is easily overlooked."""
    this = call.this
    first: Value = arguments[0] if arguments else None
    second: Value = arguments[1] if len(arguments) > 1 else None
    match kind, method:
        case "array", "sort" | "toSorted" if call.calls and all(type(each.result) is bool for each in call.calls):
            return "boolean-comparator", 7
        case "array", "sort" | "reverse" if call.parent and isinstance(
            call.parent.node, ir.VariableDeclaration | ir.Binary
        ):
            return "in-place", 4 if call.parts[0].parts and call.parts[0].parts[0].place else PLAIN
        case "array", "every" | "some" if isinstance(this, Array) and not this.length and not call.calls:
            return "no-elements", 6
        case "array", "filter" if isinstance(first, NativeFunction) and function_name(first) == "Boolean":
            return "keeps-truthy", 4
        case "string", "substring" if type(first) is float and type(second) is float and first > second >= 0:
            return "swaps", 6
        case "string", "replace" if isinstance(this, str) and isinstance(first, str) and this.count(first) > 1:
            return "first-only", 5
        case "Number", "isNaN" | "isFinite" | "isInteger" if isinstance(first, str):
            return "unconverted", 4
        case _, "push" if type(this) is JSObject:
            return "array-like", 7
        case _, "test" if isinstance(this, RegExpObject) and not isinstance(first, str | float):
            return "tests-text", 6
        case _, "round" if isinstance(first, float) and first < 0 and first % 1 == 0.5:
            return "rounds-up", 6
        case _, "stringify" if isinstance(second, Array):
            return "listed-keys", 5
        case _, "stringify" if isinstance(first, str):
            return "quotes", 4
    return None


def _of_other_rules(history: History, call: Evaluation, method: str, arguments: Arguments) -> Reasons:
    this, span, first = call.this, call.at, arguments[0] if arguments else None
    if method == "getPrototypeOf" and isinstance(first, JSObject) and len(call.parts) > 1:
        return special_properties.prototype_link(history, call, call.parts[1])
    if method == "hasOwnProperty" and isinstance(this, JSObject) and not this.is_proxy:
        if type(first) is float and call.value and not isinstance(this, Array):
            return because(ValueRule.KEY_BECOMES_STRING, "asked", span, 4, value=show(first))
        if isinstance(first, str) and own_slot(this, first) is MISSING and (holder := holder_of(this, first)):
            shown = named(history, call.realm, holder)
            return because(ValueRule.PROTOTYPE_LOOKUP, "not-own", span, 4, key=show(first), holder=shown)
    elif method in ("has", "get", "includes", "indexOf") and show(call.value) in ("false", "-1", "undefined"):
        members = _members(this) if isinstance(first, str | float) else []
        for member in members if first not in members else ():
            if {type(member), type(first)} == {str, float} and show(member).strip('"') == show(first).strip('"'):
                details = {"method": method, "value": show(first), "other": show(member)}
                return because(ValueRule.STRICT_EQUALITY, "searched", span, 5, **details)
    elif original := _deeply_copied(call, method):
        deep = because(ValueRule.SHALLOW_COPY, "deep", span, PLAIN, name=code(original.span))
        history.explain_later_reads(original, deep)
        return deep
    return ()


def _members(collection: Value) -> list[Value]:
    if isinstance(collection, Collection):
        return [key for key, _ in islice(collection.entries.values(), ITEMS_SEARCHED)]
    items = collection.items[:ITEMS_SEARCHED] if isinstance(collection, Array) else []
    return [item for item in items if item is not MISSING]


def _deeply_copied(call: Evaluation, method: str) -> Evaluation | None:
    """The `x` of `structuredClone(x)` or `JSON.parse(JSON.stringify(x))`."""
    if len(call.parts) != 2 or not isinstance(call.value, JSObject):
        return None
    given = call.parts[1]
    if method == "parse" and isinstance(given.function, NativeFunction) and len(given.parts) == 2:
        return given.parts[1] if function_name(given.function) == "stringify" else None
    return given if method == "structuredClone" else None
