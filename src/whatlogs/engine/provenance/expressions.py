"""Finds the reasons behind a finished evaluation, by its kind of node. They start as those of its operands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Throw
from whatlogs.engine.core.errors import NativeThrow
from whatlogs.engine.core.generators import Generator
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.provenance import builtins, calls, operators, promises, properties, receivers
from whatlogs.engine.provenance.declarations import private_key
from whatlogs.engine.provenance.records import (
    WHOLE,
    Evaluation,
    History,
    Reasons,
    because,
    chain,
    entries,
    merged,
    reasons_of,
)
from whatlogs.engine.provenance.showing import code, named, show
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.engine.provenance import patterns
else:
    patterns = lazy_module("engine.provenance.patterns")


def explain(history: History, done: Evaluation) -> None:
    node, parts = done.node, done.parts
    if parts:
        done.reasons = merged(reasons_of(parts), done.reasons)
    match node:
        case ir.Member():
            properties.explain_read(history, done)
            done.add(merged(calls.run_on(node), *(merged(each.chosen, each.reasons) for each in done.calls[-1:])))
        case ir.PrivateMember() if parts:
            write = history.write_of((parts[0].value, private_key(node.name)), done.value)
            done.add(merged(write.reasons if write else (), *(getter.reasons for getter in done.calls[-1:])))
        case ir.SuperMember(key=ir.Constant(value=str(key))) if done.value is None:
            this = done.scope.context.this
            if isinstance(this, JSObject) and properties.peek_value(this, key) is not None and key in this.slots:
                done.add(because(ValueRule.PROTOTYPE_LOOKUP, "super", node.span, 6, key=to_text(key)))
        case ir.Constant(value=float()):
            done.add(operators.misleading_literal(done))
        case ir.Call() | ir.New():
            calls.explain_call(history, done)
        case ir.Binary() if len(parts) == 2:
            operators.explain_binary(history, done, node.operator, *parts)
        case ir.Assign() | ir.Update():
            _assignment(history, done, node)
        case ir.This():
            receivers.explain_this(history, done)
        case ir.Function():
            history.note_function(done.value)
        case ir.ArrayLiteral() | ir.ObjectLiteral():
            properties.note_literal(history, done)
        case ir.Unary(operator="delete", argument=ir.Member() as member):
            properties.note_deletion(history, done, member)
        case ir.Unary(operator="delete", argument=ir.Identifier(name=name)):
            case = "global" if done.value else "variable"
            done.add(
                because(ValueRule.DELETE_REMOVES_OWN_PROPERTY, case, node.span, 6 - 3 * bool(done.value), name=name)
            )
            for declared in history.declarations.visible(name, node.span)[:1] if not done.value else ():
                history.undeleted[name, declared.scope] = done.reasons
        case ir.Unary() if parts:
            operators.explain_unary(done, node.operator, parts[0])
            done.add(promises.of_async_call(history, parts[0].value) if node.operator == "typeof" else ())
        case ir.Logical() if parts:
            operators.explain_logical(done, node.operator)
        case ir.Conditional() if parts:
            done.reasons = merged(calls.condition_reasons(done), parts[-1].reasons)
            if isinstance(node.test, ir.Binary) and node.test.operator == "+":
                done.add(operators.grouping(done, node.test, "? … : …", 7))
        case ir.Sequence() if parts:
            last = because(
                ValueRule.COMMA_GIVES_LAST, "last", node.span, 4, code=code(node.span), value=show(done.value)
            )
            done.reasons = merged(parts[-1].reasons, last if not isinstance(done.value, JSObject) else ())
        case ir.Template():
            done.add(merged(*(properties.contents(history, part) for part in parts)))
            operators.explain_template(done)
        case ir.Await() if parts:
            done.add(promises.settled_because(history, parts[-1].value))
        case ir.OptionalBase() | ir.OptionalChain() if parts:
            done.route = parts[0].route
        case ir.Return():
            calls.note_return(history, done, node)
        case ir.If() if parts and done.call and (reasons := calls.condition_reasons(done)):
            if any(isinstance(each, ir.Return) for each in ir.walk(node)):
                done.call.branches = merged(done.call.branches, reasons)
        case ir.ForEach(kind="of") if parts and isinstance(generator := parts[0].value, Generator):
            history.note((generator, WHOLE), None, because(ValueRule.GENERATOR_FINISHES, "looped", node.span, 6), done)
        case ir.NewTarget():
            case = "no-target" if done.value is None else "target"
            done.add(because(ValueRule.THIS_NEW, case, node.span, 5, value=show(done.value)))
        case ir.Class():
            done.reasons = ()


def _assignment(history: History, done: Evaluation, node: ir.Assign | ir.Update) -> None:
    if isinstance(node, ir.Update):
        stored = operators.explain_update(done, node)
    else:
        # Other compound assignments to a variable are compiled as a binary operation, which has been explained.
        if node.operator not in ("", "&&", "||", "??") and len(done.parts) == 2 and done.parts[0].place:
            operators.explain_binary(history, done, node.operator, *done.parts)
        stored = done.reasons
    if isinstance(node.target, ir.Member):
        properties.note_assignment(history, done, node.target)
    elif isinstance(node.target, ir.PrivateMember):
        _private_assignment(history, done, node, node.target)
    elif isinstance(node.target, ir.ArrayPattern | ir.ObjectPattern):
        patterns.note_properties(history, done)
    elif isinstance(node.target, ir.Identifier):
        for write in done.writes:
            write.reasons = merged(write.reasons, stored)


def _private_assignment(
    history: History, done: Evaluation, node: ir.Assign | ir.Update, target: ir.PrivateMember
) -> None:
    if not (base := done.part(target.object)):
        return
    place, value = (base.value, private_key(target.name)), done.value
    if isinstance(node, ir.Update) and not node.prefix and type(value) is float:
        value += 1 if node.operator == "++" else -1
    earlier = before.reasons if node.operator and (before := history.last_write(place)) else ()
    done.add(earlier)
    history.note(place, value, merged(earlier, reasons_of(each for each in done.parts if each is not base)), done)


def note_operand(history: History, parent: Evaluation, operand: Evaluation) -> None:
    """Keeps the reasons of an operand after which its expression stops: at a `yield`, or a `?.` that finds nothing."""
    node = parent.node
    if operand.node in history.declarations.yielded:
        history.yielded = operand
    elif (operand.value is None or operand.value is NULL) and (
        isinstance(node, ir.OptionalBase) or (isinstance(node, ir.Call) and node.optional and len(parent.parts) == 1)
    ):
        whole: Evaluation | None = parent
        while whole and not isinstance(whole.node, ir.OptionalChain | ir.Body):
            whole = whole.parent
        if whole and isinstance(whole.node, ir.OptionalChain):
            details = {"name": code(operand.span), "value": show(operand.value)}
            whole.add(operand.reasons)
            whole.add(because(ValueRule.MISSING_IS_UNDEFINED, "optional", whole.span, 4, **details))


def explain_listing(history: History, loop: Evaluation) -> None:
    """Why a `for in` gives the keys that it does."""
    subject = loop.parts[0]
    if isinstance(target := subject.value, JSObject):
        if target.class_name == "Array":
            loop.add(because(ValueRule.KEY_BECOMES_STRING, "indices", subject.span, 3, name=code(subject.span)))
        loop.add(merged(properties.key_order(target, subject.span), builtins.hidden_key(target, subject)))


def inherited_key(history: History, loop: Evaluation, key: str) -> Reasons:
    subject = loop.parts[0]
    for holder in (
        chain(subject.value)[1:] if isinstance(subject.value, JSObject) and key not in subject.value.slots else ()
    ):
        if key in dict(entries(holder, properties.ENTRIES_SEARCHED)):
            details = {"name": code(subject.span), "key": key, "holder": named(history, loop.realm, holder)}
            return because(ValueRule.PROTOTYPE_LOOKUP, "listed", subject.span, 6, **details)
    return ()


def explain_throw(history: History, failed: Evaluation, thrown: Throw) -> None:
    """Notes why the innermost evaluation that an error leaves threw it."""
    if failed.parent and isinstance(failed.parent.node, ir.Try):
        calls.note_leaving(failed, is_error=True)
    if history.throws and history.throws[-1][0] is thrown:
        if in_executor := promises.of_failed_executor(failed):
            history.throws[-1] = thrown, merged(history.throws[-1][1], in_executor)
        return
    node, parts = failed.node, failed.parts
    if isinstance(node, ir.Await):
        failed.add(history.thrown_because(thrown.made))
    elif isinstance(node, ir.Throw):
        failed.add(merged(calls.branch_reasons(failed), reasons_of(parts)))
        if failed.call:
            failed.call.left_at, failed.call.has_returned = node.span, False
            failed.call.thrown = parts[-1].value if parts else MISSING
    elif isinstance(node, ir.Call | ir.New | ir.Member):
        is_callable = isinstance(failed.function, JSObject) and failed.function.is_callable
        failed.add(reasons_of(parts if is_callable else parts[:1]))
        failed.add(() if isinstance(node, ir.New) else calls.run_on(node))
        if isinstance(node, ir.Call) and failed.arguments is not None and not is_callable and failed.function:
            details = {"name": code(node.callee.span), "value": show(failed.function)}
            failed.add(because(ValueRule.ONLY_FUNCTIONS_ARE_CALLED, "value", node.site, 3, **details))
        if isinstance(node, ir.New) and parts and properties.is_arrow(parts[0].value) and failed.arguments is not None:
            failed.add(because(ValueRule.THIS_ARROW, "new", node.span, 7, name=code(parts[0].span)))
    elif isinstance(node, ir.This):
        failed.add(because(ValueRule.THIS_NEW, "before-super", node.span, 8))
    elif isinstance(node, ir.Body) and failed.call and isinstance(thrown, NativeThrow):
        failed.add(calls.missing_pattern(failed.call))
    elif isinstance(node, ir.Expression | ir.VariableDeclaration):
        is_write = isinstance(node, ir.Assign | ir.Update)
        failed.add(reasons_of(parts[:1]) if not failed.reasons else ())
        if (
            is_write
            and isinstance(thrown, NativeThrow)
            and isinstance(target := getattr(node, "target", None), ir.Member)
        ):
            properties.note_assignment(history, failed, target, threw=True)
    history.throws.append((thrown, failed.reasons))
