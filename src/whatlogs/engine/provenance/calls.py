"""Carries reasons into a function through its parameters, and out through its result."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.functions import BoundFunction, NativeFunction
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.provenance import builtins, promises, properties
from whatlogs.engine.provenance.operators import truthiness
from whatlogs.engine.provenance.records import (
    PLAIN,
    Call,
    Evaluation,
    History,
    Reasons,
    Write,
    because,
    merged,
    own_slot,
    reasons_of,
    stored_value,
)
from whatlogs.engine.provenance.showing import code, function_name, show
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.provenance import special_properties
else:
    special_properties = lazy_module("engine.provenance.special_properties")

# After a bare `return`: a line break, and then more than the end of the block.
STRANDED = re.compile(r"[ \t]*(?://.*)?\n\s*(?!case\b|default\b|else\b|//|/\*)[^\s}]")
RUNS_ON = re.compile(r"\)*[ \t]*(?://.*)?\n(?:\s*+//.*\n)*+\s*([(\[])")
TELLING_TEST = 5  # the least surprise with which a test explains what its branch does


def begin(history: History, call: Call) -> None:
    function, site = call.function, call.site
    history.first_calls.setdefault(function.code.node, call.time)
    if function.code.node.kind != "arrow":
        history.calls[call.context] = call
    if call.context.new_target and isinstance(used := stored_value(own_slot(function, "prototype")), JSObject):
        history.prototypes_used[function].add(used)
    if site and site.function is function and site.parts:
        callee = site.parts[0]
        call.chosen = tuple(
            each for each in callee.reasons if each.span == callee.span or each.surprise >= TELLING_TEST
        )
        if len(site.parts) > 1 and isinstance(template := site.parts[1].node, ir.TemplateObject):
            pieces = f"[{', '.join(map(show, template.cooked))}]"
            details = {"name": code(callee.span), "values": ", ".join([pieces, *map(show, call.arguments[1:])])}
            call.chosen = merged(call.chosen, because(ValueRule.TAG_GETS_THE_PIECES, "called", site.span, 5, **details))
    elif site and isinstance(bound := site.function, BoundFunction) and bound.target is function:
        values = ", ".join(map(show, bound.bound_arguments))
        call.chosen = because(ValueRule.THIS_BOUND, "partial", site.span, 4, values=values) if values else ()
    elif call.caller and isinstance(call.caller.node, ir.SuperCall) and call.context.new_target:
        call.chosen = because(ValueRule.THIS_NEW, "super", call.caller.span, PLAIN)
    elif call.caller:
        call.chosen = (
            _conversion_reasons(call, call.caller)
            or _as_callback(call)
            or (() if site else special_properties.accessor_reasons(call, call.caller))
        )
    elif link := promises.take_link(history, function, call.arguments):
        call.given = promises.settled_because(history, link.source)
        history.settled_by[link.derived] = call


def _conversion_reasons(call: Call, caller: Evaluation) -> Reasons:
    """Why a `valueOf` or `toString` runs that no code calls by name."""
    this, site = call.context.this, call.site
    if not isinstance(this, JSObject) or call.arguments or not isinstance(caller.node, ir.Expression):
        return ()
    if site and (site.this is call.function or call.function in (site.arguments or ())):
        return ()
    if site and not isinstance(site.function, NativeFunction):
        return ()
    for method in ("valueOf", "toString"):
        if properties.peek_value(this, method) is call.function:
            return because(ValueRule.TO_PRIMITIVE, "called", caller.span, 4, code=code(caller.span), method=method)
    return ()


def _as_callback(call: Call) -> Reasons:
    """Why an array's method calls its callback now, and with these arguments."""
    site, statements = call.site, call.function.code.node.body.statements
    if not site or not isinstance(site.function, NativeFunction) or call.function not in (site.arguments or ()):
        return ()
    method = function_name(site.function)
    if method in ("sort", "toSorted"):
        return because(ValueRule.METHOD_RESULT, "pairs", site.at, 4, method=method)
    if method == "reduce" and not site.calls and len(site.arguments or ()) == 1:
        return because(ValueRule.METHOD_RESULT, "no-start", site.at, 4)
    for earlier in site.calls[-1:] if method == "forEach" else ():
        if earlier.has_returned and earlier.left_at and statements and earlier.left_at != statements[-1].span:
            return because(ValueRule.METHOD_RESULT, "went-on", site.at, 4, returned=earlier.left_at)
    return ()


def passed_variable(history: History, call: Call, index: int) -> tuple[str, Write] | None:
    """The variable that the caller passed here, and its last write, if it holds a primitive."""
    site = call.site
    if not site or site.function is not call.function or not index < len(call.arguments) == len(site.parts) - 1:
        return None
    given = site.parts[index + 1]
    if not isinstance(given.node, ir.Identifier) or isinstance(given.value, JSObject) or not given.place:
        return None
    write = history.write_of(given.place, call.arguments[index])
    return (given.node.name, write) if write else None


def note_leaving(inner: Evaluation, *, is_error: bool) -> None:
    """Tells each `try` around a `return` or an error, in the running function, that it is being left."""
    outer = inner.parent
    while outer and not isinstance(outer.node, ir.Body):
        if isinstance(node := outer.node, ir.Try):
            if is_error and node.handler and node.block.span.contains(inner.span):
                outer.left_at, outer.caught_at = None, inner.span
                return
            if not (node.finalizer and node.finalizer.span.contains(inner.span)):
                outer.left_at, outer.is_left_by_error = inner.span, is_error
        outer = outer.parent


def try_reasons(inner: Evaluation) -> Reasons:
    """A reason, if this code is in a `catch`, or in a `finally` that runs after a `return` or an error."""
    outer = inner.parent
    while outer and not isinstance(outer.node, ir.Body):
        finalizer = outer.node.finalizer if isinstance(outer.node, ir.Try) else None
        if outer.left_at and finalizer and finalizer.span.contains(inner.span):
            case = "after-error" if outer.is_left_by_error else "after-return"
            return because(ValueRule.FINALLY_OVERRIDES, case, finalizer.span, 4, earlier=outer.left_at)
        node, thrown = outer.node, outer.caught_at
        if thrown and isinstance(node, ir.Try) and node.handler and node.handler.span.contains(inner.span):
            surprise = 3 if node.block.statements[-1].span.start >= thrown.end else PLAIN  # was anything skipped?
            return because(ValueRule.THROW_SKIPS_TO_CATCH, "caught", node.handler.span, surprise, thrown=thrown)
        outer = outer.parent
    return ()


def argument_reasons(history: History, call: Call, value: Value, index: int | None) -> Reasons:
    """The reasons behind a parameter's value. Its position is not known if it came out of a pattern."""
    site, thrown = call.site, history.thrown_because(value)
    if not site:
        return merged(call.given, thrown)
    if index == 0 and function_name(site.function) == "reduce" and site.calls:
        return site.calls[-1].reasons if same_value(site.calls[-1].result, value) else ()
    operands = site.parts[1:]
    if site.function is call.function and index is not None and len(operands) == len(call.arguments):
        operands = operands[index : index + 1]
    fitting = [each for each in operands if same_value(each.value, value)]
    return merged(fitting[0].reasons if len(fitting) == 1 else (), thrown)


def missing_argument(history: History, call: Call, name: str) -> Reasons:
    api, at = history.handed_to.get(call.function, ("", None))
    if api == "finally" and at and not call.caller:
        return because(ValueRule.THEN_PASSES_RESULT, "no-argument", call.function.code.node.span, 6, name=name)
    if not call.site or call.site.function is not call.function:
        return ()
    return because(ValueRule.MISSING_IS_UNDEFINED, "argument", call.site.span, 3, code=code(call.site.span), name=name)


def missing_pattern(call: Call) -> Reasons:
    """Why binding the parameters threw, if the first pattern among them got no argument."""
    if not call.site or call.site.function is not call.function:
        return ()
    for index, parameter in enumerate(call.function.code.node.parameters):
        if not isinstance(parameter.target, ir.Identifier):
            if index < len(call.arguments) or parameter.default:
                break
            details = {"code": code(call.site.span), "name": code(parameter.target.span)}
            return because(ValueRule.MISSING_IS_UNDEFINED, "pattern", call.site.span, 6, **details)
    return ()


def default_reasons(call: Call | None, target: ir.Target, default: ir.Expression, value: Value) -> Reasons:
    details = {"name": code(target.span), "default": code(default.span), "value": show(value)}
    if value is None:
        is_explicit = call is not None and any(each is None for each in call.arguments)
        if call and isinstance(default, ir.ArrayLiteral | ir.ObjectLiteral) and isinstance(target, ir.Identifier):
            return because(
                ValueRule.DEFAULT_ONLY_FOR_UNDEFINED, "fresh", target.span, 5 if is_explicit else 4, **details
            )
        return because(ValueRule.DEFAULT_ONLY_FOR_UNDEFINED, "used", target.span, 5 if is_explicit else 3, **details)
    if value is NULL or (not isinstance(value, JSObject) and not value):
        return because(
            ValueRule.DEFAULT_ONLY_FOR_UNDEFINED, "passed-over", target.span, 6 if value is NULL else 4, **details
        )
    return because(ValueRule.DEFAULT_ONLY_FOR_UNDEFINED, "passed-over", target.span, PLAIN, **details)


def branch_reasons(inner: Evaluation | None) -> Reasons:
    """The reasons behind the tests that led here, within the running function."""
    found: Reasons = ()
    while inner and not isinstance(inner.node, ir.Body):
        if inner.parent and isinstance(inner.parent.node, ir.Switch) and isinstance(inner.node, ir.Statement):
            found = merged(_fell_through(inner.parent, inner.parent.node.cases, inner.span), found)
            found = merged(_unmatched_lookalike(inner.parent), found)
        if isinstance(inner.node, ir.If | ir.Switch | ir.Conditional | ir.Logical) and inner.parts:
            found = merged(condition_reasons(inner), found)
        elif isinstance(inner.node, ir.ForEach) and inner.node.kind == "in":
            found = merged(inner.reasons, found)
        inner = inner.parent
    return found


def _unmatched_lookalike(switch: Evaluation) -> Reasons:
    """A reason, if a case was passed over though it looks like the value."""
    for test in switch.parts[1:]:
        given, value = switch.parts[0].value, test.value
        is_match = type(given) is type(value) and given == value
        inside = given.primitive if isinstance(given, PrimitiveWrapper) else given
        if not is_match and show(inside).strip('"') == show(value).strip('"') and "…" not in show(value):
            return because(ValueRule.STRICT_EQUALITY, "switch", test.span, 6, value=show(given), test=show(value))
    return ()


def _fell_through(switch: Evaluation, cases: list[ir.Case], at: Span) -> Reasons:
    """A reason, if the statement at this place runs only because the code of an earlier case ran on into it."""
    if len(switch.parts) < 2:
        return ()
    given, last = switch.parts[0].value, switch.parts[-1]
    if type(given) is type(last.value) and given == last.value:
        entered = next((each for each in cases if each.test is last.node), None)
    elif len(switch.parts) == len(cases):  # every test was tried
        entered = next((each for each in cases if each.test is None), None)
    else:
        return ()
    if entered and any(
        each.statements and entered.span.start <= each.span.start and each.span.end <= at.start for each in cases
    ):
        return because(ValueRule.SWITCH_FALLS_THROUGH, "ran-on", at, 7, entered=entered.span)
    return ()


def rest_reasons(call: Call, name: ir.Identifier, value: Value) -> Reasons:
    """Why a rest parameter holds what it does. One that just hands on all arguments surprises nobody."""
    node = call.function.code.node
    if not node.rest or node.rest.span != name.span:
        return ()
    surprise = 2 if call.arguments and not node.parameters else 4
    return because(ValueRule.REST_COLLECTS_ARGUMENTS, "rest", name.span, surprise, name=name.name, value=show(value))


def condition_reasons(branching: Evaluation) -> Reasons:
    test = branching.parts[0]
    is_tested = not isinstance(branching.node, ir.Switch) and getattr(branching.node, "operator", "") != "??"
    tested = truthiness(test, 0 if isinstance(test.value, JSObject) else 1) if is_tested else ()
    return merged(tuple(each for each in test.reasons if each.surprise >= TELLING_TEST), tested)


def note_return(history: History, statement: Evaluation, node: ir.Return) -> None:
    if not (call := statement.call):
        return
    span, result = node.span, statement.parts[-1].value if statement.parts else None
    reasons = merged(call.branches, branch_reasons(statement), reasons_of(statement.parts[-1:]))
    if node.argument is None and span.text == "return" and STRANDED.match(span.source.text, span.end):
        reasons = merged(reasons, because(ValueRule.SEMICOLON_INSERTED, "return", span, 9))
    elif node.argument is None:
        reasons = merged(reasons, because(ValueRule.NO_RETURN_VALUE, "bare", span, 4))
    for each in history.declarations.finally_statements if call.left_at else ():
        if each.finalizer and call.left_at and each.finalizer.span.contains(span) and each.span.contains(call.left_at):
            is_caught = (
                each.handler and call.left_at.text.startswith("throw") and each.block.span.contains(call.left_at)
            )
            if not is_caught and not each.finalizer.span.contains(call.left_at):
                reasons = merged(
                    reasons,
                    because(
                        ValueRule.FINALLY_OVERRIDES,
                        "return",
                        span,
                        8,
                        earlier=call.left_at,
                        code=code(call.left_at),
                        value=show(result),
                    ),
                )
    note_leaving(statement, is_error=False)
    call.result, call.reasons, call.left_at, call.has_returned = result, reasons, span, True


def note_end(call: Call) -> None:
    """The function's body has ended without an error."""
    node = call.function.code.node
    if not call.has_returned and not node.is_generator and not call.context.new_target:
        statements = node.body.statements
        is_braced = (
            node.kind == "arrow"
            and len(statements) == 1
            and isinstance(statements[0], ir.ExpressionStatement | ir.Labelled)
        )
        call.reasons = merged(
            call.branches,
            call.lacks_new,
            because(ValueRule.NO_RETURN_VALUE, "braces" if is_braced else "end", node.span, 5),
        )


def explain_call(history: History, site: Evaluation) -> None:
    if not site.parts:
        return
    if isinstance(site.function, NativeFunction):
        builtins.explain_call(history, site)
        return
    call = site.calls[-1] if site.calls else None
    site.reasons = merged(call.chosen, call.reasons if same_value(call.result, site.value) else ()) if call else ()
    if call and call.function.is_generator:
        site.reasons = ()
    if call and isinstance(site.node, ir.New) and call.has_returned and call.left_at and call.result is not None:
        details: dict[str, str | Span] = {"code": code(site.span), "value": show(call.result), "returned": call.left_at}
        if not isinstance(call.result, JSObject):
            site.add(because(ValueRule.CONSTRUCTOR_RETURNS_OBJECT, "primitive", site.span, 5, **details))
        elif call.result is not call.context.this:
            site.add(because(ValueRule.CONSTRUCTOR_RETURNS_OBJECT, "object", site.span, 8, **details))


def run_on(node: ir.Call | ir.Member) -> Reasons:
    """A reason, if the code's bracket begins a line and so looks like a new statement."""
    before = (node.callee if isinstance(node, ir.Call) else node.object).span
    if not (match := RUNS_ON.match(before.source.text, before.end, node.span.end)):
        return ()
    bracket = Span(before.source, match.start(1), match.end(1))
    return because(ValueRule.SEMICOLON_INSERTED, "runs-on", bracket, 9, bracket=bracket.text, code=code(before))
