"""Classes and their private names."""

from __future__ import annotations

from whatlogs.frontend import ir
from whatlogs.frontend.errors import syntax_error
from whatlogs.frontend.lowering.context import DECLARATIONS, EXPRESSIONS, Context, Home, PrivateNames, lowers
from whatlogs.frontend.lowering.functions import initialiser, method, method_kind, reject_decorators
from whatlogs.frontend.lowering.literals import literal_key, property_key
from whatlogs.frontend.lowering.names import binding, name_of
from whatlogs.frontend.lowering.operators import operand
from whatlogs.frontend.lowering.scopes import redeclared
from whatlogs.frontend.lowering.typescript import add_parameter_properties, enum
from whatlogs.frontend.nodes import field, modifiers, parts, true_end
from whatlogs.model.messages import Message
from whatlogs.native.syntax import Node

ACCESSOR_PAIRS = ({"get", "set"}, {"static get", "static set"})
NOT_CONSTRUCTORS = {"*": "a generator", "async": "an async method", "get": "an accessor", "set": "an accessor"}
NOT_HERITAGE = ("unary_expression", "binary_expression", "ternary_expression", "update_expression", "await_expression")


@lowers(DECLARATIONS, "class_declaration")
def class_declaration(context: Context, node: Node, out: list[ir.Statement]) -> None:
    if (is_const := context.edited.enums.get(context.span(field(node, "name")))) is not None:
        enum(context, node, is_const, out)
        return
    value = _class(context, node)
    name = ir.Identifier(context.span(field(node, "name")), value.name)
    context.scope.declare("class", name)
    out.append(ir.VariableDeclaration(value.span, "let", name, value))


@lowers(EXPRESSIONS, "class")
def class_expression(context: Context, node: Node) -> ir.Expression:
    return _class(context, node)


def _class(context: Context, node: Node) -> ir.Class:
    reject_decorators(context, node)
    outer_strict, context.strict = context.strict, True
    name_node, body = node.child_by_field_name("name"), field(node, "body")
    name = binding(context, name_node).name if name_node else ""
    result = ir.Class(
        context.edited.span(node.start_byte, true_end(body, context.edited.data)),
        name,
        _heritage(context, node),
        None,
        [],
    )
    outer, context.private_names = context.private_names, PrivateNames()
    for member in parts(body):
        _add_element(context, member, result)
    add_parameter_properties(context.edited.parameter_properties, result)
    for used, span in context.private_names.used.items():
        if used not in context.private_names.declared:
            outer.used.setdefault(used, span)
    context.strict, context.private_names = outer_strict, outer
    return result


def _heritage(context: Context, node: Node) -> ir.Expression | None:
    for part in node.named_children:
        if part.type == "class_heritage":
            if (parent := parts(part)[0]).type in NOT_HERITAGE:
                raise context.unexpected(next(child for child in parent.children if not child.is_named).start_byte)
            return operand(context, parent)
    return None


def _add_element(context: Context, node: Node, owner: ir.Class) -> None:
    span = context.span(node)
    if node.type == "class_static_block":
        owner.elements.append(ir.ClassElement(span, "block", None, initialiser(context, field(node, "body")), True))
        return
    reject_decorators(context, node)
    is_field, static = node.type == "field_definition", "static" in modifiers(node)
    key_node = field(node, "property" if is_field else "name")
    element = ir.ClassElement(span, "field" if is_field else method_kind(node), None, None, static)
    if key_node.type == "private_property_identifier":
        element.key, name = _declare_private(context, key_node, element), None
    else:
        element.key = key = property_key(context, key_node)
        name = literal_key(key_node, key)
    if static and name == "prototype":
        raise context.error(key_node, "Classes may not have a static property named 'prototype'")
    if is_field:
        if name == "constructor":
            raise context.error(key_node, "Classes may not have a field named 'constructor'")
        value = node.child_by_field_name("value")
        element.value = value and initialiser(context, value)
    elif name == "constructor" and not static:
        owner.constructor = _constructor(context, node, owner)
        return
    else:
        element.value = method(context, node, Home(super_property=True))
    owner.elements.append(element)


def _constructor(context: Context, node: Node, owner: ir.Class) -> ir.Function:
    name, found = field(node, "name"), modifiers(node)
    for word, what in NOT_CONSTRUCTORS.items():
        if word in found:
            raise context.error(name, f"Class constructor may not be {what}")
    if owner.constructor:
        raise context.error(name, Message.SECOND_CONSTRUCTOR())
    return method(context, node, Home(super_property=True, super_call=owner.heritage is not None), "constructor")


def _declare_private(context: Context, node: Node, element: ir.ClassElement) -> str:
    name, declared = name_of(context, node), context.private_names.declared
    if name == "#constructor":
        raise context.error(node, "Classes may not have a field named 'constructor'")
    how = f"static {element.kind}" if element.static else element.kind
    if name in declared and {declared[name], how} not in ACCESSOR_PAIRS:
        raise redeclared(ir.Identifier(context.span(node), name))
    declared[name] = "both" if name in declared else how
    return name


def check_private_names(context: Context, known: frozenset[str]) -> None:
    """Rejects private names that no class declares. Call it at the end of a program."""
    for name, span in context.private_names.used.items():
        if name not in known:
            raise syntax_error(span, Message.UNDECLARED_PRIVATE(name=name))
