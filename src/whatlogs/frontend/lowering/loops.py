"""Loops."""

from __future__ import annotations

from typing import Literal

from whatlogs.frontend import ir
from whatlogs.frontend.lowering.context import DECLARATIONS, STATEMENTS, Context, lowers
from whatlogs.frontend.lowering.operators import note_await
from whatlogs.frontend.lowering.patterns import assignment_target
from whatlogs.frontend.lowering.scopes import Scope
from whatlogs.frontend.lowering.statements import VARIABLE_KINDS, declare, substatement
from whatlogs.frontend.lowering.using import disposing_each_round
from whatlogs.frontend.nodes import field
from whatlogs.frontend.words import words
from whatlogs.native.syntax import Node

# An `in` below one of these is inside brackets of some kind.
BRACKETED = words(
    """parenthesized_expression arguments array object array_pattern object_pattern template_string statement_block
    formal_parameters class_body"""
)


def _body(context: Context, node: Node) -> ir.Statement:
    context.frame.loops += 1
    body = substatement(context, field(node, "body"))
    context.frame.loops -= 1
    return body


@lowers(STATEMENTS, "while_statement", "do_statement")
def while_(context: Context, node: Node) -> ir.Statement:
    test, body = context.expression(field(node, "condition")), _body(context, node)
    return ir.Loop(context.span(node), [], test, None, body, ir.Declarations({}, []), node.type == "do_statement")


@lowers(STATEMENTS, "for_statement")
def for_(context: Context, node: Node) -> ir.Statement:
    outer = context.scope
    context.scope = scope = Scope(outer)
    first, condition = field(node, "initializer"), field(node, "condition")
    increment = node.child_by_field_name("increment")
    _check_head(context, first, condition)
    initialisers: list[ir.Statement] = []
    if first.type in ("variable_declaration", "lexical_declaration", "using_declaration"):
        context.statement(first, initialisers)
    elif first.type != "empty_statement":
        initialisers.append(ir.ExpressionStatement(context.span(first), context.expression(first)))
    test = None if condition.type == "empty_statement" else context.expression(condition)
    update = increment and context.expression(increment)
    body = _body(context, node)
    context.scope = outer
    return ir.Loop(context.span(node), initialisers, test, update, body, scope.declarations, False)


def _check_head(context: Context, first: Node, condition: Node) -> None:
    """Both semicolons must be written, and the first part cannot have a bare `in`."""
    edited = context.edited
    for part in (first, condition):
        has_own = part.type.endswith(("_declaration", "_statement"))
        semicolon = part.end_byte - 1 if has_own else edited.skip_trivia(part.end_byte)
        if not edited.data.startswith(b";", semicolon) or edited.is_inserted(semicolon):
            raise context.unexpected(part.end_byte)
    pending = [first] if b"in" in edited.data[first.start_byte : first.end_byte] else []
    while pending:
        node = pending.pop()
        if node.type == "in":
            raise context.error(first, "Invalid left-hand side in for-loop")
        if node.type not in BRACKETED:
            enclosed = node.child_by_field_name("index") or node.child_by_field_name("consequence")
            pending += (child for child in node.children if child != enclosed)


@lowers(DECLARATIONS, "for_in_statement")
def for_each(context: Context, node: Node, out: list[ir.Statement]) -> None:
    kind, outer, right = _iteration_kind(context, node), context.scope, field(node, "right")
    context.scope = scope = Scope(outer)
    target = _loop_target(context, node, kind)
    if value := node.child_by_field_name("value"):
        # https://tc39.es/ecma262/#sec-initializers-in-forin-statement-heads
        if kind != "in" or context.strict or scope.lexical or not isinstance(target, ir.Identifier):
            what = "for-in" if kind == "in" else "for-of"
            raise context.error(value, f"{what} loop variable declaration may not have an initializer.")
        out.append(ir.VariableDeclaration(target.span, "var", target, context.expression(value)))
    if kind != "in" and right.type == "sequence_expression":
        raise context.unexpected(right.children[0].end_byte)
    iterable = context.expression(right)
    body = _body(context, node)
    if (keyword := node.child_by_field_name("kind")) and keyword.type not in VARIABLE_KINDS:
        body = disposing_each_round(context, node, target, body)
    out.append(ir.ForEach(context.span(node), kind, target, iterable, body, scope.declarations))
    context.scope = outer


def _iteration_kind(context: Context, node: Node) -> Literal["in", "of", "await"]:
    operator = field(node, "operator")
    # A repair may have hidden the `await` from the parser, so look at the text.
    if not context.edited.text.startswith("await", context.edited.skip_trivia(node.start_byte + len("for"))):
        return "in" if operator.type == "in" else "of"
    note_await(context, node)
    if operator.type == "in":
        raise context.unexpected(operator.start_byte)
    return "await"


def _loop_target(context: Context, node: Node, kind: str) -> ir.Target:
    left = field(node, "left")
    if keyword := node.child_by_field_name("kind"):
        return declare(context, VARIABLE_KINDS.get(keyword.type, "const"), left)
    if kind != "in" and context.edited.word_at(left.start_byte) == "let":
        raise context.error(left, "The left-hand side of a for-of loop may not start with 'let'.")
    if kind == "of" and context.text(left) == "async":
        raise context.error(left, "The left-hand side of a for-of loop may not be 'async'.")
    return assignment_target(context, left, "Invalid left-hand side in for-loop")
