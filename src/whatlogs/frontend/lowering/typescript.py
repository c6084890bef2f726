"""The two kinds of TypeScript that leave code behind, lowered as tsc does for ES2022."""

from __future__ import annotations

import re

from whatlogs.frontend import ir
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.lowering.context import Context
from whatlogs.frontend.lowering.literals import literal_key, property_key
from whatlogs.frontend.lowering.names import binding
from whatlogs.frontend.nodes import field, parts
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Span
from whatlogs.native.syntax import Node

ENUM_OBJECT = "<enum>"  # no member can hide it


def enum(context: Context, node: Node, is_const: bool, out: list[ir.Statement]) -> None:
    """Members are constants in a block, so that an initialiser can name the earlier ones."""
    span, scope, name = context.span(node), context.scope, binding(context, field(node, "name"))
    # Declarations of one name merge, and tsc inlines a const enum even above its declaration.
    if name.name in scope.lexical or name.name in scope.vars or (is_const and name.name in context.references):
        raise not_modelled(f"enum {name.name}", name.span)
    scope.declare("var" if scope.parent is None else "let", name)
    out.append(ir.VariableDeclaration(span, "let" if scope.parent else "var", name, ir.ObjectLiteral(span, [])))
    holder = ir.Identifier(span, ENUM_OBJECT)
    block = ir.Block(span, [ir.VariableDeclaration(span, "const", holder, name)], ir.Declarations({}, []))
    block.declarations.lexical[ENUM_OBJECT] = True
    following: ir.Expression = ir.Constant(span, 0.0)
    for member in parts(field(node, "body")):
        place, key_node = context.span(member), field(member, "property")
        key = literal_key(key_node, property_key(context, key_node))
        if not isinstance(key, str) or key in block.declarations.lexical:
            raise cannot_parse(place)
        constant, value = ir.Identifier(place, key), member.child_by_field_name("value")
        block.declarations.lexical[key] = True
        context.not_free.add(key)
        block.statements += (
            ir.VariableDeclaration(place, "const", constant, context.expression(value) if value else following),
            _define_member(holder, constant),
        )
        following = ir.Binary(place, "+", constant, ir.Constant(place, 1.0))
    out.append(block)


def _define_member(holder: ir.Identifier, constant: ir.Identifier) -> ir.Statement:
    """`typeof (E.A = A) === "string" || (E[A] = "A")`"""
    span, key = constant.span, ir.Constant(constant.span, constant.name)
    forwards = ir.Assign(span, "", ir.Member(span, holder, key), constant)
    is_string = ir.Binary(span, "===", ir.Unary(span, "typeof", forwards), ir.Constant(span, "string"))
    backwards = ir.Assign(span, "", ir.Member(span, holder, constant), key)
    return ir.ExpressionStatement(span, ir.Logical(span, "||", is_string, backwards))


def add_parameter_properties(marked: set[Span], owner: ir.Class) -> None:
    """Each is a field before all others, assigned at the start of the constructor or just after `super()`."""
    if owner.constructor is None:
        return
    targets = (parameter.target for parameter in owner.constructor.parameters)
    names = [name for name in targets if isinstance(name, ir.Identifier) and name.span in marked]
    if not names:
        return
    _check_unread_by_fields(names, owner)
    statements = owner.constructor.body.statements
    start = next((index + 1 for index, statement in enumerate(statements) if _calls_super(statement)), 0)
    if owner.heritage and not start:
        raise not_modelled("super()", owner.constructor.span)
    keys = [(name.span, ir.Constant(name.span, name.name), name) for name in names]
    owner.elements[:0] = [ir.ClassElement(span, "field", key, None, False) for span, key, _ in keys]
    statements[start:start] = [
        ir.ExpressionStatement(span, ir.Assign(span, "", ir.Member(span, ir.This(span), key), name))
        for span, key, name in keys
    ]


def _calls_super(statement: ir.Statement) -> bool:
    return isinstance(statement, ir.ExpressionStatement) and isinstance(statement.expression, ir.SuperCall)


def _check_unread_by_fields(names: list[ir.Identifier], owner: ir.Class) -> None:
    """Whether an initialiser sees a parameter property depends on tsc's options."""
    properties = {name.span.text for name in names}
    for element in owner.elements:
        if element.kind == "field" and not element.static:
            before_any_function = re.split(r"=>|\bfunction\b", element.span.text, maxsplit=1)[0]
            if properties.intersection(re.findall(r"\bthis\.([\w$]+)", before_any_function)):
                raise not_modelled("useDefineForClassFields", element.span)
