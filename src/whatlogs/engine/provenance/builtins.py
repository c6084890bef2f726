"""What a call of a builtin did to its arguments, where that is not what its name suggests."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Promise, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.functions import BoundFunction, NativeFunction
from whatlogs.engine.core.generators import Generator
from whatlogs.engine.core.instances import Collection, RegExpObject
from whatlogs.engine.core.promises import ResolvingFunction
from whatlogs.engine.core.properties import Property, same_value
from whatlogs.engine.core.values import MISSING, Arguments, Missing, Symbol
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.provenance import operators, promises, properties
from whatlogs.engine.provenance.records import (
    PLAIN,
    WHOLE,
    Evaluation,
    History,
    Reasons,
    because,
    entries,
    holder_of,
    merged,
    reasons_of,
)
from whatlogs.engine.provenance.showing import code, function_name, show, steps
from whatlogs.engine.provenance.variables import Name
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.engine.provenance import methods
else:
    methods = lazy_module("engine.provenance.methods")

MOVES_ELEMENTS = ("shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin")
CHANGES_IN_PLACE = ("push", "pop", "add", "set", "delete", "clear", *MOVES_ELEMENTS)
LEAVES_ALONE = ("concat", "slice", "filter", "flat", "toSorted", "toReversed", "toSpliced", "with")
SKIPS_HOLES = ("forEach", "map", "filter", "some", "every", "reduce")
LISTS_KEYS = ("keys", "values", "entries", "stringify")
RESULTS = {"push": "length", "unshift": "length", "forEach": "nothing", "splice": "removed"}
# Most puzzles call only these, and so are spared loading `methods`.
UNREMARKABLE = ("log", "setTimeout", "nextTick", "setImmediate", "queueMicrotask", "forEach")
ITEMS_SEARCHED = 200


def before_call(history: History, call: Evaluation) -> None:
    """Notes what the call may change or hand on."""
    name, arguments = function_name(call.function), call.arguments or ()
    if isinstance(call.function, ResolvingFunction) and call.function.role == "resolve" and len(call.parts) > 1:
        history.settled_by.setdefault(call.function.promise, call.parts[1])
    if name in ("call", "apply", "bind"):
        return
    for argument in arguments:
        if isinstance(argument, ScriptFunction):
            history.handed_to[argument] = name, call.at
    if isinstance(members := call.this, Collection) and name == "add" and members.kind == "Set" and arguments:
        held = (member for member, _ in islice(members.entries.values(), ITEMS_SEARCHED))
        call.add(_repeated(call, arguments[0], held))
    if isinstance(pattern := call.this, RegExpObject) and name in ("test", "exec"):
        index = properties.peek_value(pattern, "lastIndex")
        if type(index) is float and index > 0 and {"g", "y"} & set(pattern.flags):
            call.add(because(ValueRule.REGEXP_KEEPS_POSITION, "resumed", call.at, 7, method=name, index=show(index)))
    callback = arguments[0] if arguments else None
    if isinstance(call.this, Array) and name in SKIPS_HOLES and isinstance(callback, ScriptFunction):
        holes = sum(item is MISSING for item in call.this.items) if len(call.this.items) <= ITEMS_SEARCHED else 0
        if holes:
            call.add(
                skipped := because(ValueRule.ARRAY_HOLES, "skipped", call.at, 7, method=name, value=show(call.this))
            )
            _blame_unwritten(history, callback, skipped)


def _blame_unwritten(history: History, callback: ScriptFunction, reasons: Reasons) -> None:
    """The variables that a callback writes show it when it was not called."""
    for node in ir.walk(callback.code.node):
        if isinstance(node, ir.Assign | ir.Update) and isinstance(node.target, ir.Identifier):
            name = Name(history, callback.code.outer.layout, node.target.name, node.span)
            if write := history.last_write(name.place(callback.scope)):
                write.reasons = merged(write.reasons, reasons)


def explain_call(history: History, call: Evaluation) -> None:
    assert isinstance(call.function, NativeFunction)
    name, arguments, this = function_name(call.function), call.arguments or (), call.this
    callee, operands = call.parts[0], call.parts[1:]
    receiver = callee.parts[0] if callee.parts and callee.parts[0].value is this else None
    if isinstance(call.value, Promise):
        call.reasons = ()
        if name in ("then", "catch", "finally"):
            promises.note_link(history, call, name)
        elif name == "resolve" and operands and operands[0].value is not call.value:
            history.settled_by[call.value] = operands[0]
        elif name in ("all", "allSettled", "race", "any") and operands and isinstance(operands[0].value, Array):
            history.combined[call.value] = operands[0]
        return
    if name == "bind" and isinstance(bound := call.value, BoundFunction):
        history.bound.setdefault(bound.target, []).append((bound, call.at))
        if call.parent and function_name(call.parent.function) == "log":
            call.add(because(ValueRule.THIS_BOUND, "not-called", call.at, 5))
        return
    if name in ("call", "apply") and call.calls:
        call.reasons = merged(callee.reasons, call.calls[-1].reasons)
        return
    if name == "stringify" and arguments and (replaced := _replaced_by_to_json(call, arguments[0])):
        call.add(merged(call.calls[0].reasons, replaced))
        return
    is_listing = name in LISTS_KEYS and not isinstance(this, Array | Collection)
    is_changing = name in CHANGES_IN_PLACE and isinstance(this, Array | Collection)
    if is_listing and name == "keys":  # a value that became null still has its key
        call.reasons = tuple(
            each for each in call.reasons if (each.rule, each.case) != (ValueRule.JSON_LOSES_VALUES, "null")
        )
    is_filtered = name == "stringify" and (call.calls or any(isinstance(each, Array) for each in arguments[1:2]))
    if not is_changing and not is_filtered:  # a replacer or a toJSON may have left out what a reason is about
        sources = [receiver, *operands] if receiver and isinstance(this, Array | Collection) else operands
        call.add(merged(*(properties.contents(history, each, is_listed=is_listing) for each in sources)))
    if name != "forEach":
        call.add(merged(*(each.reasons for each in call.calls)))
    if name not in UNREMARKABLE and not (name == "push" and isinstance(this, Array)):
        call.add(methods.explain(history, call, name, arguments))
    if isinstance(this, Array):
        call.add(_array_method(history, call, name, this, arguments))
    elif isinstance(this, Collection):
        call.add(_keyed_by_identity(call, name, this, arguments))
    elif isinstance(this, Generator) and name in ("next", "return"):
        call.add(_yielded(history, call))
        call.add(finished := _finished(call, name))
        if finished and (closed := history.last_write((this, WHOLE))):
            call.add(closed.reasons)
    elif name in ("max", "min") and not arguments:
        call.add(because(ValueRule.METHOD_RESULT, "empty", call.at, 7, method=name, value=show(call.value)))
    elif arguments:
        call.add(_function(history, call, name, arguments, operands))
    if is_changing and receiver:
        before = history.last_write((this, WHOLE))
        earlier = before.reasons if before else ()
        if name == "sort":  # an earlier sort no longer decides the order
            earlier = tuple(each for each in earlier if each.rule is not ValueRule.SORT_COMPARES_STRINGS)
        own = tuple(each for each in call.reasons if each.span == call.at)
        own = merged(properties.despite_lock(history, receiver, call.span), own, _spliced_in_loop(call, name))
        write = history.note((this, WHOLE), None, merged(earlier, reasons_of(operands), own), call)
        write.route, write.moves_elements = receiver.route, name in MOVES_ELEMENTS
    if isinstance(this, Array) and name in RESULTS:
        call.add(
            because(
                ValueRule.METHOD_RESULT,
                RESULTS[name],
                call.at,
                4 if name == "splice" else 5,
                method=name,
                value=show(call.value),
            )
        )
    elif name == "log" and call.value is None:
        call.reasons = because(ValueRule.NO_RETURN_VALUE, "log", call.at, 4)
    elif receiver and _is_discarded(call) and (_leaves_alone(name, this) or (name == "map" and _only_computes(call))):
        _blame_unchanged(history, call, name, receiver)


def _replaced_by_to_json(call: Evaluation, value: Value) -> Reasons:
    if not isinstance(value, JSObject) or not call.calls:
        return ()
    if (method := call.calls[0].function) is not properties.peek_value(value, "toJSON"):
        return ()
    return because(ValueRule.JSON_LOSES_VALUES, "to-json", call.at, 6, defined=method.code.node.span)


def _spliced_in_loop(call: Evaluation, method: str) -> Reasons:
    if (
        method != "splice"
        or len(call.arguments or ()) != 2
        or not (isinstance(call.value, Array) and call.value.length)
    ):
        return ()
    outer = call.parent
    while outer:
        is_visiting = outer.this is call.this and function_name(outer.function) in SKIPS_HOLES
        if is_visiting or (isinstance(outer.node, ir.Loop | ir.ForEach) and outer.call is call.call):
            return because(ValueRule.ARRAY_LENGTH, "spliced", call.at, 5)
        outer = outer.parent
    return ()


def _blame_unchanged(history: History, call: Evaluation, method: str, receiver: Evaluation) -> None:
    unused = because(ValueRule.METHOD_RESULT, "unused", call.at, 5, method=method, name=code(receiver.span))
    history.explain_later_reads(receiver, unused)


def _is_discarded(call: Evaluation) -> bool:
    return call.parent is not None and isinstance(call.parent.node, ir.ExpressionStatement)


def _only_computes(call: Evaluation) -> bool:
    """Whether the call's callback has no assignment or call by which it could change the array."""
    nodes = ir.walk(call.calls[0].function.code.node.body) if call.calls else ()
    return not any(isinstance(each, ir.Assign | ir.Update | ir.Call) for each in nodes)


def _leaves_alone(method: str, this: Value) -> bool:
    return isinstance(this, str) or (isinstance(this, Array) and method in LEAVES_ALONE)


def _array_method(history: History, call: Evaluation, name: str, array: Array, arguments: Arguments) -> Reasons:
    first, span = arguments[0] if arguments else None, call.at
    if name in ("slice", "concat"):
        history.note_copy(array, call.value, span)
    elif name in ("sort", "toSorted") and first is None and isinstance(call.value, Array):
        numbers = [item for item in call.value.items[:ITEMS_SEARCHED] if type(item) is float]
        for before, after in pairwise(numbers):
            if before > after:
                return because(
                    ValueRule.SORT_COMPARES_STRINGS, "numbers", span, 8, first=show(before), second=show(after)
                )
    elif name == "map" and isinstance(first, NativeFunction) and first.initial_name == "parseInt":
        results = call.value.items if isinstance(call.value, Array) else []
        pairs = list(zip(array.items, results, strict=False))[:4]
        calls = ", ".join(
            f"parseInt({show(item)}, {index}) → {show(result)}"
            for index, (item, result) in enumerate(pairs)
            if item is not MISSING
        )
        return because(ValueRule.CALLBACK_GETS_EXTRA_ARGUMENTS, "radix", span, 8, calls=calls)
    elif name in ("indexOf", "lastIndexOf") and type(first) is float and first != first:
        return because(ValueRule.NAN_EQUALS_NOTHING, "searched", span, 6, method=name)
    elif name in ("indexOf", "includes") and isinstance(first, JSObject) and show(call.value) in ("false", "-1"):
        if any(item is not first and show(item) == show(first) for item in array.items[:ITEMS_SEARCHED]):
            return because(ValueRule.COMPARED_BY_IDENTITY, "searched", span, 6, method=name, value=show(first))
    elif name == "fill" and isinstance(first, JSObject) and array.length > 1:
        return because(ValueRule.SHARED_REFERENCE, "filled", span, 5, value=show(first))
    return ()


def _yielded(history: History, call: Evaluation) -> Reasons:
    yielded, result = history.yielded, call.value
    if not yielded or yielded.time < call.time or not isinstance(result, JSObject):
        return ()
    value, is_done = properties.peek_value(result, "value"), properties.peek_value(result, "done")
    if history.declarations.yielded[yielded.node].delegate:
        return () if is_done else because(ValueRule.GENERATOR_PAUSES, "delegated", yielded.span, 4)
    if is_done or not same_value(yielded.value, value):
        return ()
    paused = because(ValueRule.GENERATOR_PAUSES, "paused", call.at, PLAIN, yielded=yielded.span, value=show(value))
    return merged(yielded.reasons, paused)


def _finished(call: Evaluation, name: str) -> Reasons:
    if not isinstance(call.value, JSObject) or properties.peek_value(call.value, "done") is not True:
        return ()
    value = properties.peek_value(call.value, "value")
    case, surprise = ("closed", 5) if name == "return" else ("finished", 3) if value is None else ("returned", 4)
    return because(ValueRule.GENERATOR_FINISHES, case, call.at, surprise, method=name, value=show(value))


def _repeated(call: Evaluation, value: Value, earlier: Iterable[Value | Missing]) -> Reasons:
    if not any(each is not MISSING and same_value(each, value) for each in earlier):
        return ()
    return because(ValueRule.SET_HOLDS_EACH_ONCE, "repeated", call.at, 3 if value == value else 5, value=show(value))


def _keyed_by_identity(call: Evaluation, name: str, collection: Collection, arguments: Arguments) -> Reasons:
    key = arguments[0] if arguments else None
    if name in ("get", "has", "add", "set") and isinstance(key, JSObject) and len(collection.entries) <= ITEMS_SEARCHED:
        keys = [each for each, _ in collection.entries.values()]
        if (name in ("add", "set") or key not in keys) and any(
            each is not key and show(each) == show(key) for each in keys
        ):
            return because(ValueRule.COMPARED_BY_IDENTITY, "searched", call.at, 6, method=name, value=show(key))
    return ()


def _function(
    history: History, call: Evaluation, name: str, arguments: Arguments, operands: list[Evaluation]
) -> Reasons:
    first, span, is_new = arguments[0], call.at, isinstance(call.node, ir.New)
    conversion = steps(code(call.span), f"{name}({', '.join(map(show, arguments))})", show(call.value))
    if name in ("assign", "from"):
        for source in arguments[name == "assign" :]:
            history.note_copy(source, call.value, span)
        if name == "assign" and operands and operands[0].route:
            history.note((first, WHOLE), None, (), call).route = operands[0].route
    elif name == "Set" and isinstance(first, Array):
        items = first.items[: properties.ENTRIES_SEARCHED]
        looks = [show(item) for item in dict.fromkeys(item for item in items if isinstance(item, JSObject))]
        if alike := next((each for each in looks if looks.count(each) > 1 and "…" not in each), None):
            return because(ValueRule.COMPARED_BY_IDENTITY, "searched", span, 6, method=name, value=alike)
        return merged(*(_repeated(call, item, items[:at]) for at, item in enumerate(items) if item is not MISSING))
    elif name == "is" and len(arguments) == 2 and isinstance(call.this, NativeFunction):
        shown = {show(each) for each in arguments}
        if shown == {"NaN"}:
            return because(ValueRule.NAN_EQUALS_NOTHING, "same-value", span, 5)
        if shown == {"0", "-0"}:
            return because(ValueRule.STRICT_EQUALITY, "zeros", span, 6)
    elif name == "Boolean" and operands and not is_new:
        return operators.truthiness(operands[0], 3)
    elif (
        name in ("Number", "isNaN")
        and not is_new
        and type(first) not in (float, int)
        and not isinstance(call.this, NativeFunction)
    ):
        is_plain = isinstance(first, str) and first.isdigit()
        return merged(
            because(ValueRule.CONVERTS_TO_NUMBER, "steps", span, 1 if is_plain else 4, steps=conversion),
            operators.own_conversions(call),
        )
    elif name in ("parseInt", "parseFloat") and show(call.value) != show(first).strip('"'):
        return because(ValueRule.PARSING_READS_A_PREFIX, "steps", span, 4, steps=conversion)
    elif name == "Array" and len(arguments) == 1 and type(first) is float and first:
        return because(ValueRule.ARRAY_HOLES, "constructed", span, 2, code=code(call.span), length=show(first))
    elif name in LISTS_KEYS and isinstance(first, JSObject):
        return merged(
            hidden_key(first, call), _left_out(first, call) if name == "stringify" and len(arguments) == 1 else ()
        )
    elif (
        name == "defineProperty"
        and isinstance(first, JSObject)
        and len(arguments) > 1
        and isinstance(arguments[1], str)
    ):
        history.note((first, arguments[1]), properties.peek_value(first, arguments[1]), (), call)
    return ()


def hidden_key(target: JSObject, listing: Evaluation) -> Reasons:
    for key, slot in list(target.slots.items())[:ITEMS_SEARCHED] if type(target) is JSObject else ():
        if key != "constructor" and (isinstance(key, Symbol) or (isinstance(slot, Property) and not slot.enumerable)):
            case = "symbol" if isinstance(key, Symbol) else "hidden"
            return because(ValueRule.NOT_ENUMERABLE, case, listing.at, 6, key=to_text(str(key)))
    return ()


def _left_out(target: JSObject, call: Evaluation, within: str | None = None) -> Reasons:
    """What JSON cannot hold, down to the second level. The detail `property` is the outer key that it is under."""
    found: Reasons = ()
    for key, value in entries(target, properties.ENTRIES_SEARCHED) if not call.calls else ():
        if not isinstance(key, str):
            continue
        is_absent = value is None or isinstance(value, Symbol) or (isinstance(value, JSObject) and value.is_callable)
        if is_absent or (type(value) is float and not math.isfinite(value)):
            case = "dropped" if is_absent and not isinstance(target, Array) else "null"
            details = {"key": to_text(key), "value": show(value), "property": within or key}
            found = merged(because(ValueRule.JSON_LOSES_VALUES, case, call.at, 6, **details), found)
        elif isinstance(value, JSObject) and (case := _changed_by_json(value)):
            details = {"key": to_text(key), "property": within or key}
            found = merged(because(ValueRule.JSON_LOSES_VALUES, case, call.at, 6, **details), found)
        elif within is None and isinstance(value, JSObject) and type(value) in (JSObject, Array):
            found = merged(() if holder_of(value, "toJSON") else _left_out(value, call, key), found)
    return found


def _changed_by_json(value: JSObject) -> str:
    if isinstance(value, Collection | RegExpObject):
        return "" if holder_of(value, "toJSON") or entries(value, 1) else "emptied"
    return "date" if value.class_name == "Date" else ""
