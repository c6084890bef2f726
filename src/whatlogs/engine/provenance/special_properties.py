"""Properties that are more than a stored value: accessors, `__proto__`, a function's length and those of `window`."""

from __future__ import annotations

from whatlogs.engine.core import NULL, JSObject
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.properties import AccessorProperty
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.provenance.properties import operands
from whatlogs.engine.provenance.records import PLAIN, Call, Evaluation, History, Reasons, because, holder_of, own_slot
from whatlogs.engine.provenance.showing import code, named, show
from whatlogs.frontend import ir
from whatlogs.model.rules.values import ValueRule


def prototype_link(history: History, read: Evaluation, child: Evaluation) -> Reasons:
    details = {"code": code(read.span), "name": code(child.span), "holder": named(history, read.realm, read.value)}
    return because(ValueRule.PROTOTYPE_LOOKUP, "end" if read.value is NULL else "link", read.span, 3, **details)


def parameter_count(read: Evaluation, base: Evaluation, function: Function) -> Reasons:
    if not isinstance(function, ScriptFunction):
        return because(ValueRule.LENGTH_COUNTS, "declared", read.span, PLAIN, name=code(base.span))
    node = function.code.node
    count = next((index for index, each in enumerate(node.parameters) if each.default), len(node.parameters))
    if count != read.value:
        return ()
    case, surprise = ("cut-short", 6) if node.rest or count < len(node.parameters) else ("declared", PLAIN)
    return because(ValueRule.LENGTH_COUNTS, case, read.span, surprise, name=code(base.span))


def on_window(history: History, read: Evaluation, key: str) -> Reasons:
    """For a read of a property of the global object, with or without naming that object."""
    realm, rule = read.realm, ValueRule.GLOBAL_OBJECT_PROPERTY
    if not realm.runtime.is_browser or realm.runtime.is_module:
        return ()
    write = history.last_write((realm.global_object, key))
    if (
        key == "name"
        and write
        and read.value == ("[object Object]" if type(write.value) is JSObject else show(write.value))
    ):
        return because(rule, "stringified", write.span, 8, given=show(write.value), value=show(read.value))
    if not write and (key, read.value) in (("name", ""), ("length", 0.0)):
        return because(rule, "built-in", read.span, 4, key=key, value=show(read.value))
    if write and isinstance(read.node, ir.Member) and key not in realm.global_bindings:
        for each in history.declarations.visible(key, read.span.source.whole())[:1]:
            if each.kind == "var" and write.span.contains(each.span):
                return because(rule, "var", read.span, PLAIN, key=key, declared=each.span)
    return ()


def accessor_reasons(call: Call, caller: Evaluation) -> Reasons:
    """Why a getter, a setter or a proxy's trap runs."""
    member = caller.node.target if isinstance(caller.node, ir.Assign) else caller.node
    if not isinstance(member, ir.Member):
        return ()
    base, _, key = operands(caller, member)
    if not base or key is None or not isinstance(base.value, JSObject):
        return ()
    holder, node = holder_of(base.value, key), call.function.code.node
    slot = own_slot(holder, key) if holder else None
    if base.value.is_proxy and len(call.arguments) > 2:
        case, surprise = "proxy", 4
    elif isinstance(slot, AccessorProperty) and call.function in (slot.getter, slot.setter):
        is_changing = any(isinstance(each, ir.Update | ir.Assign) for each in ir.walk(node.body))
        case, surprise = ("setter", 3) if call.arguments else ("getter", 6 if is_changing else PLAIN)
    else:
        return ()
    return because(ValueRule.ACCESS_RUNS_CODE, case, member.span, surprise, code=code(member.span), defined=node.span)
