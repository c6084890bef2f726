"""Operators, with the restrictions on their operands that the grammar leaves out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.frontend import ir
from whatlogs.frontend.errors import BAD_ASSIGNMENT
from whatlogs.frontend.lowering.context import EXPRESSIONS, Context, lowers
from whatlogs.frontend.lowering.names import private_reference
from whatlogs.frontend.lowering.patterns import assignment_target, simple_target
from whatlogs.frontend.nodes import field, modifiers, parts
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message
from whatlogs.native.syntax import Node

if TYPE_CHECKING:
    from whatlogs.frontend import diagnosis
else:
    diagnosis = lazy_module("frontend.diagnosis")

LOGICAL = ("&&", "||", "??")
BELOW_IN = ("==", "!=", "===", "!==", "&", "^", "|")
# These bind more loosely than any operator, so they need parentheses to be an operand.
LOOSE = frozenset(("arrow_function", "yield_expression", "assignment_expression", "augmented_assignment_expression"))


def operand(context: Context, node: Node) -> ir.Expression:
    if node.type not in LOOSE:
        return context.expression(node)
    if node.type == "yield_expression":
        raise context.unexpected(node.start_byte)
    is_arrow = node.type == "arrow_function"
    raise context.error(node, "Malformed arrow function parameter list" if is_arrow else BAD_ASSIGNMENT)


@lowers(EXPRESSIONS, "unary_expression")
def unary(context: Context, node: Node) -> ir.Expression:
    if context.edited.text.startswith("await", node.start_byte):
        return await_(context, node)
    operator, argument = field(node, "operator").type, operand(context, field(node, "argument"))
    if operator == "typeof" and isinstance(argument, ir.Identifier):
        context.not_free.add(argument.name)
    elif operator == "delete":
        if context.strict and isinstance(argument, ir.Identifier):
            raise context.error(node, Message.STRICT_DELETE())
        if isinstance(argument.expression if isinstance(argument, ir.OptionalChain) else argument, ir.PrivateMember):
            raise context.error(node, "Private fields can not be deleted")
    return ir.Unary(context.span(node), operator, argument)


@lowers(EXPRESSIONS, "await_expression")
def await_(context: Context, node: Node) -> ir.Expression:
    note_await(context, node)
    return ir.Await(context.span(node), operand(context, parts(node)[0]))


def note_await(context: Context, node: Node) -> None:
    frame = context.frame
    if frame is context.top:
        context.note_module_syntax("await", node)
    if not frame.awaits:
        if context.module or frame.reserves_await or node.type == "for_in_statement":
            raise context.error(node.children[0], Message.UNEXPECTED_RESERVED())
        raise diagnosis.await_outside_async(context.edited, node)
    if frame.in_parameters:
        raise context.error(node, "Illegal await-expression in formal parameters of an async function")
    frame.has_await = True


@lowers(EXPRESSIONS, "yield_expression")
def yield_(context: Context, node: Node) -> ir.Expression:
    if not context.frame.yields:
        if context.strict:
            raise context.error(node.children[0], "Unexpected strict mode reserved word")
        raise context.unexpected(node.start_byte + len("yield"))
    if context.frame.in_parameters:
        raise context.error(node, "Yield expression not allowed in formal parameter")
    argument = next((context.expression(part) for part in parts(node)), None)
    return ir.Yield(context.span(node), argument, "*" in modifiers(node))


@lowers(EXPRESSIONS, "update_expression")
def update(context: Context, node: Node) -> ir.Expression:
    operator, argument = field(node, "operator"), field(node, "argument")
    prefix = operator.start_byte < argument.start_byte
    if not prefix and context.edited.following(argument.end_byte)[1]:
        raise context.unexpected(operator.end_byte)
    message = Message.BAD_UPDATE(fix="prefix" if prefix else "postfix")
    return ir.Update(context.span(node), operator.type, prefix, simple_target(context, argument, message))


@lowers(EXPRESSIONS, "binary_expression")
def binary(context: Context, node: Node) -> ir.Expression:
    left, right, operator = field(node, "left"), field(node, "right"), field(node, "operator").type
    span = context.span(node)
    if operator in LOGICAL:
        _check_mixing(context, node, left, right)
        return ir.Logical(span, operator, operand(context, left), operand(context, right))
    starts_private = right.type == "binary_expression" and context.edited.data.startswith(b"#", right.start_byte)
    if starts_private and operator not in BELOW_IN:
        raise context.unexpected(right.start_byte)
    if operator == "in" and left.type == "private_property_identifier":
        return ir.PrivateIn(span, private_reference(context, left), operand(context, right))
    if operator == "**" and left.type in ("unary_expression", "await_expression"):
        raise context.error(
            node,
            Message.UNARY_BEFORE_POWER(),
        )
    return ir.Binary(span, operator, operand(context, left), operand(context, right))


def _check_mixing(context: Context, node: Node, *sides: Node) -> None:
    outer = field(node, "operator")
    for side in sides:
        if side.type == "binary_expression":
            inner = field(side, "operator")
            if inner.type in LOGICAL and (inner.type == "??") != (outer.type == "??"):
                second = max(inner, outer, key=lambda operator: operator.start_byte)
                raise diagnosis.mixed_coalescing(context.span(second), node)


@lowers(EXPRESSIONS, "ternary_expression")
def conditional(context: Context, node: Node) -> ir.Expression:
    test, then, otherwise = parts(node)
    return ir.Conditional(
        context.span(node), operand(context, test), context.expression(then), context.expression(otherwise)
    )


@lowers(EXPRESSIONS, "assignment_expression")
def assignment(context: Context, node: Node) -> ir.Expression:
    left = assignment_target(context, field(node, "left"), BAD_ASSIGNMENT)
    return ir.Assign(context.span(node), "", left, context.expression(field(node, "right")))


@lowers(EXPRESSIONS, "augmented_assignment_expression")
def compound_assignment(context: Context, node: Node) -> ir.Expression:
    operator = field(node, "operator").type[:-1]
    left = simple_target(context, field(node, "left"), BAD_ASSIGNMENT, allow_call=operator not in LOGICAL)
    return ir.Assign(context.span(node), operator, left, context.expression(field(node, "right")))


@lowers(EXPRESSIONS, "sequence_expression")
def sequence(context: Context, node: Node) -> ir.Expression:
    return ir.Sequence(context.span(node), [context.expression(part) for part in parts(node)])
