"""Arrays, objects, members and calls."""

from __future__ import annotations

import re

from whatlogs.frontend import ir
from whatlogs.frontend.characters import LETTER
from whatlogs.frontend.lowering.context import EXPRESSIONS, Context, Home, lowers
from whatlogs.frontend.lowering.functions import method, method_kind
from whatlogs.frontend.lowering.lists import items, with_holes
from whatlogs.frontend.lowering.literals import literal_key, property_key, tag_arguments
from whatlogs.frontend.lowering.names import name_of, private_reference, reference
from whatlogs.frontend.lowering.operators import operand
from whatlogs.frontend.nodes import field, leftmost, modifiers, parts
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Span
from whatlogs.native.syntax import Node

MISPLACED_SUPER = "'super' keyword unexpected here"


@lowers(EXPRESSIONS, "parenthesized_expression")
def parenthesized(context: Context, node: Node) -> ir.Expression:
    return context.expression(parts(node)[0])


@lowers(EXPRESSIONS, "this")
def this(context: Context, node: Node) -> ir.Expression:
    return ir.This(context.span(node))


@lowers(EXPRESSIONS, "super")
def stray_super(context: Context, node: Node) -> ir.Expression:
    raise context.error(node, MISPLACED_SUPER)


@lowers(EXPRESSIONS, "import")
def stray_import(context: Context, node: Node) -> ir.Expression:
    raise context.unexpected(node.end_byte)


@lowers(EXPRESSIONS, "meta_property")
def meta_property(context: Context, node: Node) -> ir.Expression:
    if node.children[0].type == "new":
        if not context.frame.home.new_target:
            raise context.error(node, "new.target expression is not allowed here")
        return ir.NewTarget(context.span(node))
    context.note_module_syntax("import", node)
    if not context.module:
        raise context.error(node, "Cannot use 'import.meta' outside a module")
    return ir.ImportMeta(context.span(node))


def _spread(context: Context, node: Node) -> ir.Spread:
    return ir.Spread(context.span(node), context.expression(parts(node)[0]))


EXPRESSIONS["spread_element"] = _spread


@lowers(EXPRESSIONS, "array")
def array(context: Context, node: Node) -> ir.Expression:
    elements = [context.expression(item) if item.is_named else None for item in with_holes(node)]
    return ir.ArrayLiteral(context.span(node), elements)


@lowers(EXPRESSIONS, "object")
def object_(context: Context, node: Node) -> ir.Expression:
    properties: list[ir.PropertyDefinition | ir.Spread] = []
    has_prototype = False
    for item in items(context, node):
        entry = _spread(context, item) if item.type == "spread_element" else _property(context, item)
        if isinstance(entry, ir.PropertyDefinition) and entry.kind == "prototype":
            if has_prototype:
                raise context.error(item, "Duplicate __proto__ fields are not allowed in object literals")
            has_prototype = True
        properties.append(entry)
    return ir.ObjectLiteral(context.span(node), properties)


def _property(context: Context, node: Node) -> ir.PropertyDefinition:
    span = context.span(node)
    if node.type == "pair":
        key = property_key(context, key_node := field(node, "key"))
        value = context.expression(field(node, "value"))
        return ir.PropertyDefinition(
            span, "prototype" if literal_key(key_node, key) == "__proto__" else "value", key, value
        )
    if node.type == "method_definition":
        if "static" in modifiers(node):
            raise context.unexpected(node.start_byte + len("static"))
        key = property_key(context, field(node, "name"))
        return ir.PropertyDefinition(span, method_kind(node), key, method(context, node, Home(super_property=True)))
    name = reference(context, node)
    return ir.PropertyDefinition(span, "value", ir.Constant(span, name.name), name)


def _link(context: Context, node: Node) -> tuple[ir.Expression, bool]:
    """What a member or call applies to, and whether that continues an optional chain."""
    if node.type in ("update_expression", "arrow_function"):
        raise context.unexpected(node.end_byte)
    base = operand(context, node)
    if type(base) is ir.OptionalChain and node.type != "parenthesized_expression":
        return base.expression, True
    return base, False


@lowers(EXPRESSIONS, "member_expression", "subscript_expression")
def member(context: Context, node: Node) -> ir.Expression:
    span, object_node = context.span(node), field(node, "object")
    name = node.child_by_field_name("property")
    optional = node.child_by_field_name("optional_chain") is not None
    private = name if name and name.type == "private_property_identifier" else None
    if object_node.type == "super":
        if private:
            raise context.error(private, "Unexpected private field")
        if optional or not context.frame.home.super_property:
            raise context.error(object_node, MISPLACED_SUPER)
        return ir.SuperMember(span, _key(context, node, name))
    if name and context.edited.is_inserted(name.start_byte) and context.text(name) == LETTER:
        return context.expression(object_node)
    base, chained = _link(context, object_node)
    if optional:
        _check_optional(context, object_node)
        base = ir.OptionalBase(base.span, base)
    if private:
        link: ir.Expression = ir.PrivateMember(span, base, private_reference(context, private))
    else:
        link = ir.Member(span, base, _key(context, node, name))
    return ir.OptionalChain(span, link) if chained or optional else link


def _key(context: Context, node: Node, name: Node | None) -> ir.Expression:
    if name:
        return ir.Constant(context.span(name), name_of(context, name))
    return context.expression(field(node, "index"))


def _check_optional(context: Context, base: Node) -> None:
    if base.type == "new_expression" and not base.child_by_field_name("arguments"):
        raise context.error(base, "Invalid optional chain from new expression")


def _arguments(context: Context, node: Node) -> list[ir.Expression]:
    return [context.expression(item) for item in items(context, node)]


@lowers(EXPRESSIONS, "call_expression")
def call(context: Context, node: Node) -> ir.Expression:
    span, callee_node, listed = context.span(node), field(node, "function"), field(node, "arguments")
    optional = node.child_by_field_name("optional_chain") is not None
    tagged = listed.type == "template_string"
    if callee_node.type in ("super", "import") and not optional and not tagged:
        return _keyword_call(context, node, callee_node, listed)
    callee, chained = _link(context, callee_node)
    if optional:
        _check_optional(context, callee_node)
    if tagged and (chained or optional):
        raise context.error(listed, "Invalid tagged template on optional chain")
    if type(callee) is ir.Identifier and callee.name == "eval" and not optional and not tagged:
        context.frame.has_direct_eval = context.frame.home.uses_arguments = True
    arguments = tag_arguments(context, listed) if tagged else _arguments(context, listed)
    link = ir.Call(span, callee, arguments, optional, _site(span, callee))
    return ir.OptionalChain(span, link) if chained or optional else link


def _site(span: Span, callee: ir.Expression) -> Span:
    if isinstance(callee, ir.Member | ir.SuperMember):
        return Span(span.source, callee.key.span.start, span.end)
    if isinstance(callee, ir.PrivateMember):
        return Span(span.source, span.source.text.rindex("#", 0, callee.span.end), span.end)
    return span


def _keyword_call(context: Context, node: Node, keyword: Node, listed: Node) -> ir.Expression:
    if keyword.type == "super":
        if not context.frame.home.super_call:
            raise context.error(keyword, MISPLACED_SUPER)
        return ir.SuperCall(context.span(node), _arguments(context, listed))
    arguments = items(context, listed)
    if not arguments:
        raise context.error(node, "import() requires a specifier")
    for index, argument in enumerate(arguments):
        if index > 1 or argument.type == "spread_element":
            raise context.unexpected(argument.start_byte)
    specifier, *options = _arguments(context, listed)
    if options and re.sub(r"""[\s'",]""", "", options[0].span.text) != "{with:{type:json}}":
        raise not_modelled("import(specifier, options)", context.span(node))
    return ir.ImportCall(context.span(node), specifier, bool(options))


@lowers(EXPRESSIONS, "new_expression")
def new(context: Context, node: Node) -> ir.Expression:
    constructor, listed = field(node, "constructor"), node.child_by_field_name("arguments")
    if any(first.type == "import" and first.is_named for first in leftmost(constructor)):
        raise context.error(constructor, "Cannot use new with import")
    callee, chained = _link(context, constructor)
    if chained:
        raise context.error(constructor, "Invalid optional chain from new expression")
    return ir.New(context.span(node), callee, _arguments(context, listed) if listed else [])
