"""Statements, apart from loops."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from whatlogs.frontend import ir
from whatlogs.frontend.lowering.context import DECLARATIONS, STATEMENTS, Context, lowers
from whatlogs.frontend.lowering.names import identifier
from whatlogs.frontend.lowering.patterns import target
from whatlogs.frontend.lowering.scopes import Scope
from whatlogs.frontend.lowering.using import with_disposal
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, field, leading_declaration, modifiers, parts
from whatlogs.model.messages import Message
from whatlogs.native.syntax import Node

VariableKind = Literal["var", "let", "const"]
VARIABLE_KINDS: dict[str, VariableKind] = {"var": "var", "let": "let", "const": "const"}
LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
LEXICAL_ALONE = "Lexical declaration cannot appear in a single-statement context"


def block(context: Context, node: Node, statements: list[Node], parameters: Collection[str] = ()) -> ir.Block:
    outer = context.scope
    context.scope = Scope(outer, parameters)
    result = ir.Block(context.span(node), [], context.scope.declarations)
    for statement in statements:
        context.statement(statement, result.statements)
    context.scope = outer
    result.statements = with_disposal(result.statements)
    return result


def substatement(context: Context, node: Node) -> ir.Statement:
    """The body of an `if`, loop, label or `with`, which cannot be a declaration."""
    kind = node.type
    if kind in FUNCTION_DECLARATIONS or (
        kind == "labeled_statement" and _unlabelled(node).type in FUNCTION_DECLARATIONS
    ):
        raise context.error(node.children[0], _misplaced_function(context, _unlabelled(node)))
    if kind == "lexical_declaration" and context.edited.word_at(node.start_byte) == "let":
        raise context.error(node.children[0], LEXICAL_ALONE)
    if kind in ("lexical_declaration", "class_declaration", "import_statement", "export_statement"):
        raise context.unexpected(node.start_byte)
    lowered: list[ir.Statement] = []
    context.statement(node, lowered)
    return lowered[0] if len(lowered) == 1 else ir.Block(context.span(node), lowered, ir.Declarations({}, []))


def _unlabelled(node: Node) -> Node:
    while node.type == "labeled_statement":
        node = field(node, "body")
    return node


def _is_sloppy_function(context: Context, node: Node) -> bool:
    return node.type == "function_declaration" and not context.strict and "async" not in modifiers(node)


def _misplaced_function(context: Context, node: Node) -> str:
    if context.strict:
        return "In strict mode code, functions can only be declared at top level or inside a block."
    if _is_sloppy_function(context, node):
        return (
            "In non-strict mode code, functions can only be declared at top level, inside a block, "
            "or as the body of an if statement."
        )
    what = "Async functions" if "async" in modifiers(node) else "Generators"
    return f"{what} can only be declared at the top level or inside a block."


@lowers(STATEMENTS, "expression_statement")
def expression_statement(context: Context, node: Node) -> ir.Statement:
    word = context.edited.word_at(node.start_byte)
    if word in ("function", "async", "class") and (declaration := leading_declaration(node)):
        if declaration.type == "class":
            raise context.unexpected(node.start_byte + len(word))
        raise context.error(declaration.children[0], Message.UNNAMED_FUNCTION())
    if word == "let" and context.edited.data.startswith(b"[", context.edited.skip_trivia(node.start_byte + len(word))):
        raise context.error(node, LEXICAL_ALONE)
    return ir.ExpressionStatement(context.span(node), context.expression(parts(node)[0]))


@lowers(STATEMENTS, "statement_block")
def block_statement(context: Context, node: Node) -> ir.Statement:
    return block(context, node, parts(node))


@lowers(DECLARATIONS, "empty_statement", "debugger_statement")
def empty(context: Context, node: Node, out: list[ir.Statement]) -> None:
    if not context.edited.is_inserted(node.start_byte):
        out.append(ir.Block(context.span(node), [], ir.Declarations({}, [])))
    elif not (
        context.edited.data.endswith((b"{", b"}"), 0, node.start_byte) or context.edited.is_inserted(node.end_byte)
    ):
        # A semicolon that is inserted by itself never makes an empty statement.
        raise context.unexpected(node.end_byte)


def declare(context: Context, kind: VariableKind, node: Node) -> ir.Target:
    bound: list[ir.Identifier] = []
    pattern = target(context, node, bound)
    for name in bound:
        context.scope.declare(kind, name)
    return pattern


@lowers(DECLARATIONS, "variable_declaration", "lexical_declaration")
def variables(context: Context, node: Node, out: list[ir.Statement]) -> None:
    kind, declarators = VARIABLE_KINDS[node.children[0].type], parts(node)
    for declarator in declarators:
        pattern = declare(context, kind, field(declarator, "name"))
        value = declarator.child_by_field_name("value")
        if value is None and (kind == "const" or not isinstance(pattern, ir.Identifier)):
            what = "const" if isinstance(pattern, ir.Identifier) else "destructuring"
            raise context.error(declarator, Message.MISSING_INITIALIZER(what=what))
        span = context.span(node if len(declarators) == 1 else declarator)
        out.append(ir.VariableDeclaration(span, kind, pattern, value and context.expression(value)))


@lowers(STATEMENTS, "if_statement")
def if_(context: Context, node: Node) -> ir.Statement:
    test, then = context.expression(field(node, "condition")), _branch(context, field(node, "consequence"))
    otherwise = node.child_by_field_name("alternative")
    return ir.If(context.span(node), test, then, otherwise and _branch(context, parts(otherwise)[0]))


def _branch(context: Context, node: Node) -> ir.Statement:
    """https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses"""
    return block(context, node, [node]) if _is_sloppy_function(context, node) else substatement(context, node)


@lowers(STATEMENTS, "switch_statement")
def switch(context: Context, node: Node) -> ir.Statement:
    discriminant, outer = context.expression(field(node, "value")), context.scope
    context.scope = Scope(outer)
    result = ir.Switch(context.span(node), discriminant, [], context.scope.declarations)
    context.frame.switches += 1
    for clause in parts(field(node, "body")):
        test = clause.child_by_field_name("value")
        if test is None and any(case.test is None for case in result.cases):
            raise context.error(clause.children[0], "More than one default clause in switch statement")
        result.cases.append(case := ir.Case(context.span(clause), test and context.expression(test), []))
        for statement in parts(clause)[bool(test) :]:
            context.statement(statement, case.statements)
    context.frame.switches -= 1
    context.scope = outer
    return result


@lowers(STATEMENTS, "try_statement")
def try_(context: Context, node: Node) -> ir.Statement:
    handler, finalizer = node.child_by_field_name("handler"), node.child_by_field_name("finalizer")
    if not handler and not finalizer:
        raise context.error(node.children[0], Message.LONE_TRY())
    attempt = _body(context, node)
    return ir.Try(
        context.span(node), attempt, handler and _catch(context, handler), finalizer and _body(context, finalizer)
    )


def _body(context: Context, node: Node, parameters: Collection[str] = ()) -> ir.Block:
    body = field(node, "body")
    return block(context, body, parts(body), parameters)


def _catch(context: Context, node: Node) -> ir.Catch:
    bound: list[ir.Identifier] = []
    parameter_node, outer = node.child_by_field_name("parameter"), context.scope
    parameter = parameter_node and target(context, parameter_node, bound)
    context.scope = Scope(outer)
    # A `var` may repeat a plain parameter, but not a name in a pattern.
    if not isinstance(parameter, ir.Identifier):
        for name in bound:
            context.scope.reserve(name, "catch parameter")
    body = _body(context, node, {name.name for name in bound})
    context.scope = outer
    return ir.Catch(context.span(node), parameter, body)


@lowers(STATEMENTS, "throw_statement")
def throw(context: Context, node: Node) -> ir.Statement:
    if context.edited.following(node.start_byte + len("throw"))[1]:
        raise context.error(node.children[0], Message.NEWLINE_AFTER_THROW())
    return ir.Throw(context.span(node), context.expression(parts(node)[0]))


@lowers(STATEMENTS, "return_statement")
def return_(context: Context, node: Node) -> ir.Statement:
    if not context.frame.returns:
        raise context.error(node.children[0], Message.ILLEGAL_RETURN())
    argument = parts(node)
    return ir.Return(context.span(node), context.expression(argument[0]) if argument else None)


def _jump_label(context: Context, node: Node) -> str | None:
    if (label_node := node.child_by_field_name("label")) is None:
        return None
    if (label := identifier(context, label_node).name) not in context.frame.labels:
        raise context.error(label_node, f"Undefined label '{label}'")
    return label


@lowers(STATEMENTS, "break_statement")
def break_(context: Context, node: Node) -> ir.Statement:
    label = _jump_label(context, node)
    if not (label or context.frame.loops or context.frame.switches):
        raise context.error(node, Message.ILLEGAL_BREAK())
    return ir.Break(context.span(node), label)


@lowers(STATEMENTS, "continue_statement")
def continue_(context: Context, node: Node) -> ir.Statement:
    label = _jump_label(context, node)
    if label and not context.frame.labels[label]:
        raise context.error(node, f"Illegal continue statement: '{label}' does not denote an iteration statement")
    if not context.frame.loops:
        raise context.error(node, Message.ILLEGAL_CONTINUE())
    return ir.Continue(context.span(node), label)


@lowers(DECLARATIONS, "labeled_statement")
def labelled(context: Context, node: Node, out: list[ir.Statement]) -> None:
    label_node, body, labels = field(node, "label"), field(node, "body"), context.frame.labels
    if (label := identifier(context, label_node).name) in labels:
        raise context.error(label_node, f"Label '{label}' has already been declared")
    innermost = _unlabelled(body)
    labels[label] = innermost.type in LOOPS
    if _is_sloppy_function(context, innermost):
        context.statement(body, out)
    else:
        out.append(ir.Labelled(context.span(node), label, substatement(context, body)))
    del labels[label]


@lowers(STATEMENTS, "with_statement")
def with_(context: Context, node: Node) -> ir.Statement:
    if context.strict:
        raise context.error(node.children[0], Message.STRICT_WITH())
    subject = context.expression(field(node, "object"))
    return ir.With(context.span(node), subject, substatement(context, field(node, "body")))
