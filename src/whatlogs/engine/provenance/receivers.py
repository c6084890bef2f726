"""How `this` got its value."""

from __future__ import annotations

from whatlogs.engine.core import NULL, JSObject
from whatlogs.engine.core.functions import BoundFunction, NativeFunction
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.provenance.records import Call, Evaluation, History, Reasons, because, merged
from whatlogs.engine.provenance.showing import code, function_name, named
from whatlogs.frontend import ir
from whatlogs.model.rules.values import ValueRule


def explain_this(history: History, this: Evaluation) -> None:
    owner, shown = history.calls.get(this.scope.context), named(history, this.realm, this.value)
    how = _how_set(history, owner, shown) if owner else ()
    if not this.call or (arrow := this.call.function.code.node).kind != "arrow":
        this.reasons = how
        if not this.call and this.parent and (this.value is None or this.value is this.realm.global_object):
            case, surprise = ("literal", 6) if isinstance(this.parent.node, ir.ObjectLiteral) else ("top", 1)
            this.reasons = because(ValueRule.THIS_METHOD_CALL, case, this.span, surprise, this=shown)
        if owner and owner.function.initial_name[:1].isupper():
            owner.lacks_new = tuple(each for each in how if each.rule is ValueRule.THIS_PLAIN_CALL)
        return
    site = this.call.site
    is_defied = site is not None and _offers_this(site, this.call)
    if site and is_defied and site.function is not this.call.function:
        own = because(ValueRule.THIS_ARROW, "ignores", site.span, 7, code=code(site.span), this=shown, arrow=arrow.span)
    elif owner:
        outer = owner.function.code.node.span
        own = because(
            ValueRule.THIS_ARROW, "inside", this.span, 7 if is_defied else 4, this=shown, arrow=arrow.span, outer=outer
        )
    else:
        case = (
            "top-commonjs" if isinstance(this.value, JSObject) and this.value is not this.realm.global_object else "top"
        )
        own = because(ValueRule.THIS_ARROW, case, this.span, 7, this=shown, arrow=arrow.span)
    this.reasons = merged(own, how)


def _offers_this(site: Evaluation, call: Call) -> bool:
    """Whether the call would have given `this` to a function that is no arrow."""
    if site.function is call.function:
        return site.this is not None
    return isinstance(site.function, BoundFunction) or function_name(site.function) in ("call", "apply")


def _how_set(history: History, call: Call, shown: str) -> Reasons:
    site, this = call.site, call.context.this
    if call.context.new_target:
        if not site or not isinstance(site.node, ir.New):
            return ()
        if isinstance(site.function, BoundFunction):
            ignored = named(history, site.realm, site.function.bound_this)
            return because(ValueRule.THIS_NEW, "bound", site.span, 7, code=code(site.span), bound=ignored)
        return because(ValueRule.THIS_NEW, "fresh", site.span, 1, code=code(site.span))
    if site and site.function is call.function:
        return _direct(history, call, site, shown)
    is_explicit = site is not None and isinstance(site.function, NativeFunction)
    is_explicit = is_explicit and site is not None and function_name(site.function) in ("call", "apply")
    if site and is_explicit and site.this is call.function:
        given = site.arguments[0] if site.arguments else None
        case = "nothing" if (given is None or given is NULL) and given is not this else "given"
        return because(
            ValueRule.THIS_BOUND, case, site.span, 6 if case == "nothing" else 4, code=code(site.span), this=shown
        )
    callee = site and (site.this if is_explicit else site.function)
    for bound, span in reversed(history.bound.get(call.function, ())):
        if (
            _first_bound(bound) is bound
            and _became(bound, call)
            and (not isinstance(callee, BoundFunction) or _first_bound(callee) is bound)
        ):
            is_again = isinstance(callee, BoundFunction) and (is_explicit or callee is not bound)
            return because(
                ValueRule.THIS_BOUND, "again" if is_again else "bound", span, 7 if is_again else 4, this=shown
            )
    if call.function in history.handed_to and (call.caller is None or (site and isinstance(callee, NativeFunction))):
        api, span = history.handed_to[call.function]
        is_bare = this is None or this is call.context.realm.global_object
        if (is_bare or api in ("setTimeout", "setInterval", "setImmediate")) and api != "addEventListener":
            return because(ValueRule.THIS_PLAIN_CALL, "callback" if is_bare else "timer", span, 7, api=api, this=shown)
    return ()


def _direct(history: History, call: Call, site: Evaluation, shown: str) -> Reasons:
    if not isinstance(site.node, ir.Call):
        return ()
    callee, node = site.node.callee, call.function.code.node
    if site.this is None:
        case = "strict" if node.strict else "sloppy"
        if isinstance(callee, ir.Sequence | ir.Assign | ir.Logical | ir.Conditional):
            return because(ValueRule.THIS_PLAIN_CALL, "detached", site.span, 8, code=code(callee.span), this=shown)
        case += "-inline" if isinstance(callee, ir.Function) else ""
        return because(ValueRule.THIS_PLAIN_CALL, case, site.node.site, 7, code=code(site.span), this=shown)
    if not isinstance(callee, ir.Member):
        return ()
    receiver = callee.object
    is_indexed = not (isinstance(callee.key, ir.Constant) and isinstance(callee.key.value, str))
    is_borrowed = node.kind == "declaration" or isinstance(receiver, ir.Member) or call.function in history.lent
    surprise = 6 if is_indexed else 3 if is_borrowed else 2
    return because(
        ValueRule.THIS_METHOD_CALL, "dot", site.node.site, surprise, code=code(site.span), this=code(receiver.span)
    )


def _first_bound(function: BoundFunction) -> BoundFunction:
    while isinstance(function.target, BoundFunction):
        function = function.target
    return function


def _became(bound: BoundFunction, call: Call) -> bool:
    """Whether the call's `this` is what the bound function gives."""
    given, this = bound.bound_this, call.context.this
    if given is None or given is NULL:
        return this is given or this is call.context.realm.global_object
    return this is given or (isinstance(this, PrimitiveWrapper) and this.primitive is given)
