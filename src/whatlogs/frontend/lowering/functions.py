"""Functions of every kind."""

from __future__ import annotations

import re
from copy import copy
from functools import partial
from typing import Literal

from whatlogs.frontend import ir
from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error
from whatlogs.frontend.lowering.context import DECLARATIONS, EXPRESSIONS, Context, Frame, Home, lowers
from whatlogs.frontend.lowering.lists import items
from whatlogs.frontend.lowering.names import binding
from whatlogs.frontend.lowering.patterns import element, split_rest, target
from whatlogs.frontend.lowering.scopes import Scope
from whatlogs.frontend.lowering.using import with_disposal
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, FUNCTION_EXPRESSIONS, field, modifiers, parts, true_end
from whatlogs.model.messages import Message
from whatlogs.model.source import Span
from whatlogs.native.syntax import Node

Kind = Literal["declaration", "expression", "arrow", "method", "constructor"]
DIRECT_EVAL = r"eval[\s)]*\("


def use_strict(context: Context, statements: list[Node]) -> Node | None:
    """https://tc39.es/ecma262/#directive-prologue"""
    for statement in statements:
        if context.edited.data[statement.start_byte] not in b"'\"" or (string := parts(statement)[0]).type != "string":
            break
        if context.text(string)[1:-1] == "use strict":
            return string
    return None


def body(context: Context, span: Span, statements: list[Node]) -> ir.Body:
    """Lowers the statements of the current scope, which is a top one."""
    lowered: list[ir.Statement] = []
    for statement in statements:
        context.statement(statement, lowered)
    return ir.Body(span, with_disposal(lowered), context.scope.var_names(), context.scope.declarations)


def _returning(context: Context, node: Node) -> ir.Body:
    span = context.span(node)
    return ir.Body(span, [ir.Return(span, context.expression(node))], [], ir.Declarations({}, []))


def _library_body(context: Context, node: Node, statements: list[Node]) -> ir.Body:
    """Puts off lowering, unless the code around the body depends on it. A library is taken to have no early errors."""
    span, text = context.span(node), context.text(node)
    if re.search(DIRECT_EVAL, text):
        return body(context, span, statements)
    context.frame.home.uses_arguments |= "arguments" in text
    return ir.DeferredBody(span, partial(body, copy(context), span, statements))


def _function(context: Context, node: Node, kind: Kind, home: Home) -> ir.Function:
    found, body_node = modifiers(node), field(node, "body")
    is_async, is_generator = "async" in found, "*" in found
    if is_async and context.edited.following(found["async"].end_byte)[1]:
        raise context.unexpected(found["async"].end_byte)
    statements = parts(body_node) if body_node.type == "statement_block" else None
    directive = use_strict(context, statements) if statements else None
    outer, outer_scope, outer_strict = context.frame, context.scope, context.strict
    context.strict = strict = outer_strict or directive is not None
    frame = Frame(home, is_async, is_generator)

    # A declaration's name belongs to the code around it, and so do an arrow's parameters.
    context.frame = outer if kind == "declaration" else frame
    name_node = node.child_by_field_name("name") if kind in ("declaration", "expression") else None
    name = binding(context, name_node).name if name_node else ""
    context.frame = frame
    if kind == "arrow":
        frame.awaits, frame.yields = is_async or outer.awaits, outer.yields
        frame.reserves_await = is_async or outer.reserves_await
    parameters, rest, names = _parameters(context, node, directive, unique=kind not in ("declaration", "expression"))
    frame.awaits, frame.reserves_await, frame.yields = is_async, is_async, is_generator

    context.scope = Scope(None, names)
    if statements is None:
        lowered = _returning(context, body_node)
    elif context.edited.region.source.library:
        lowered = _library_body(context, body_node, statements)
    else:
        lowered = body(context, context.span(body_node), statements)
    context.frame, context.scope, context.strict = outer, outer_scope, outer_strict
    start = context.edited.skip_trivia(node.start_byte + len("static")) if "static" in found else node.start_byte
    span = context.edited.span(start, true_end(body_node, context.edited.data))
    uses_arguments = home.uses_arguments and kind != "arrow"
    return ir.Function(
        span,
        kind,
        name,
        parameters,
        rest,
        lowered,
        is_async,
        is_generator,
        strict,
        uses_arguments,
        frame.has_direct_eval,
    )


def _parameters(
    context: Context, node: Node, directive: Node | None, unique: bool
) -> tuple[list[ir.Element], ir.Target | None, set[str]]:
    listing = node.child_by_field_name("parameters")
    listed = items(context, listing) if listing else [field(node, "parameter")]
    if not listed:
        return [], None, set()
    listed, rest_node = split_rest(context, listed, "Rest parameter must be last formal parameter")
    bound: list[ir.Identifier] = []
    context.frame.in_parameters = True
    parameters = [element(context, item, bound) for item in listed]
    rest = rest_node and target(context, rest_node, bound)
    context.frame.in_parameters = False
    simple = not rest and all(not item.default and type(item.target) is ir.Identifier for item in parameters)
    if directive and not simple:
        raise context.error(directive, "Illegal 'use strict' directive in function with non-simple parameter list")
    names: set[str] = set()
    for name in bound:
        if name.name in names and (unique or context.strict or not simple):
            only_strict = {"repeated": name.name} if simple and not unique else {}
            raise syntax_error(name.span, Message.DUPLICATE_PARAMETER(**only_strict))
        names.add(name.name)
    return parameters, rest, names


@lowers(EXPRESSIONS, *FUNCTION_EXPRESSIONS)
def function_expression(context: Context, node: Node) -> ir.Expression:
    return _function(context, node, "expression", Home())


@lowers(EXPRESSIONS, "arrow_function")
def arrow(context: Context, node: Node) -> ir.Expression:
    head = node.child_by_field_name("parameters") or field(node, "parameter")
    if context.edited.following(head.end_byte)[1]:
        raise context.unexpected(head.end_byte)
    return _function(context, node, "arrow", context.frame.home)


@lowers(DECLARATIONS, *FUNCTION_DECLARATIONS)
def function_declaration(context: Context, node: Node, out: list[ir.Statement]) -> None:
    function, scope = _function(context, node, "declaration", Home()), context.scope
    name = ir.Identifier(context.span(field(node, "name")), function.name)
    if scope.parent is None and not (context.module and context.frame is context.top):
        scope.declare_like_var(name)
    elif context.strict or function.is_async or function.is_generator:
        scope.reserve(name, "function")
    else:
        scope.declare_sloppy_function(name, out)
    scope.declarations.functions.append(function)


def method_kind(node: Node) -> Literal["method", "get", "set"]:
    found = modifiers(node)
    return "get" if "get" in found else "set" if "set" in found else "method"


def reject_decorators(context: Context, node: Node) -> None:
    if decorator := node.child_by_field_name("decorator"):
        raise context.error(decorator, INVALID_TOKEN)


def method(context: Context, node: Node, home: Home, kind: Kind = "method") -> ir.Function:
    reject_decorators(context, node)
    function, accessor = _function(context, node, kind, home), method_kind(node)
    listing = field(node, "parameters")
    if accessor != "method" and function.is_async:
        raise context.unexpected(field(node, "name").start_byte)
    if accessor == "get" and (function.parameters or function.rest):
        raise context.error(listing, "Getter must not have any formal parameters.")
    if accessor == "set" and len(function.parameters) + bool(function.rest) != 1:
        raise context.error(listing, "Setter must have exactly one formal parameter.")
    if accessor == "set" and function.rest:
        raise context.error(listing, "Setter function argument must not be a rest parameter")
    return function


def initialiser(context: Context, node: Node) -> ir.Function:
    """The value of a class field, or the body of a static block, as a method."""
    outer, outer_scope, span = context.frame, context.scope, context.span(node)
    is_block = node.type == "statement_block"
    context.frame = frame = Frame(Home(super_property=True, forbids_arguments=True), returns=False)
    frame.reserves_await = is_block
    context.scope = Scope(None)
    lowered = body(context, span, parts(node)) if is_block else _returning(context, node)
    context.frame, context.scope = outer, outer_scope
    return ir.Function(span, "method", "", [], None, lowered, False, False, True, False, frame.has_direct_eval)
