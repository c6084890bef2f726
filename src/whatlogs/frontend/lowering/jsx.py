"""JSX, as calls on the user's React: https://facebook.github.io/jsx/

A module gets the calls that today's build tools write, on `react/jsx-runtime`. Other code cannot import, so it gets
`React.createElement`.
"""

from __future__ import annotations

import re
from html.entities import name2codepoint

from whatlogs.frontend import ir
from whatlogs.frontend.dialects import allows_jsx
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.lowering.context import Context
from whatlogs.frontend.nodes import field, parts
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Span
from whatlogs.model.utf16 import to_units
from whatlogs.native.syntax import Node

RUNTIME = "react/jsx-runtime"
TEXT = ("jsx_text", "html_character_reference")
ENTITY = re.compile(r"&(?:#x([0-9a-fA-F]{1,5})|#(\d{1,6})|(\w+));")
ENTITIES = name2codepoint | {"apos": ord("'")}
OTHER_LIBRARY = re.compile(r"""@jsx\w*\s|\bfrom\s*['"](?:vue|preact|solid-js)\b|\bnew Vue\(""")

Properties = list[ir.PropertyDefinition | ir.Spread]


def element(context: Context, node: Node) -> ir.Expression:
    span = context.span(node)
    if not context.has_jsx:
        if not allows_jsx(context.edited.region):
            raise context.unexpected(node.start_byte)
        if OTHER_LIBRARY.search(context.edited.text):
            raise not_modelled("JSX without React", span)
        context.has_jsx = True
    opening = node.child_by_field_name("open_tag") or node
    name = opening.child_by_field_name("name")
    kind = _type(context, name) if name else _from_react(context, span, "Fragment")
    properties = [_attribute(context, each) for each in opening.children_by_field_name("attribute")]
    children = [] if opening is node else _children(context, node)
    if not context.module or _has_key_after_spread(properties):
        props = ir.ObjectLiteral(span, properties) if properties else ir.Null(span)
        return ir.Call(span, _from_react(context, span, "createElement"), [kind, props, *children], False, span)
    keys = [key for each in properties if (key := _key(each))]
    properties = [each for each in properties if not _key(each)]
    is_list = len(children) > 1 or any(isinstance(child, ir.Spread) for child in children)
    if children:
        value = ir.ArrayLiteral(span, list(children)) if is_list else children[0]
        properties.append(ir.PropertyDefinition(span, "value", ir.Constant(span, "children"), value))
    callee = _from_react(context, span, "jsxs" if is_list else "jsx")
    return ir.Call(span, callee, [kind, ir.ObjectLiteral(span, properties), *keys[-1:]], False, span)


def _from_react(context: Context, element: Span, name: str) -> ir.Expression:
    span = Span(element.source, element.start, element.start + 1)
    if context.module:
        local = f"<{name}>"  # no code can declare or shadow it
        if not any(local in each.names for each in context.imports):
            context.imports.append(
                ir.Import(span, "react" if name == "createElement" else RUNTIME, {local: name}, False)
            )
        return ir.Identifier(span, local)
    react: ir.Expression = ir.Identifier(span, "React")
    if context.top.returns:  # CommonJS
        react = ir.Call(span, ir.Identifier(span, "require"), [ir.Constant(span, "react")], False, span)
    else:
        context.references.setdefault("React", span)
    return ir.Member(span, react, ir.Constant(span, name))


def _type(context: Context, name: Node) -> ir.Expression:
    span, text = context.span(name), context.text(name)
    if name.type == "member_expression":
        owner, key = parts(name)
        base = _type(context, owner) if owner.type == "member_expression" else _variable(context, owner)
        return ir.Member(span, base, ir.Constant(context.span(key), to_units(context.text(key))))
    if text != "this" and re.search(r"^[a-z]|[-:]", text):
        return ir.Constant(span, to_units(text))
    return _variable(context, name)


def _variable(context: Context, name: Node) -> ir.Expression:
    return ir.This(context.span(name)) if context.text(name) == "this" else context.expression(name)


def _attribute(context: Context, node: Node) -> ir.PropertyDefinition | ir.Spread:
    span = context.span(node)
    if node.type == "jsx_expression":
        spread = _inside_braces(context, node)
        if not isinstance(spread, ir.Spread):
            raise cannot_parse(span)
        return spread
    name, *given = parts(node)
    value = _attribute_value(context, given[0]) if given else ir.Constant(span, True)
    return ir.PropertyDefinition(span, "value", ir.Constant(context.span(name), to_units(context.text(name))), value)


def _attribute_value(context: Context, node: Node) -> ir.Expression:
    if node.type == "string":
        return ir.Constant(context.span(node), _decoded(context.text(node)[1:-1]))
    value = _inside_braces(context, node) if node.type == "jsx_expression" else element(context, node)
    if value is None or isinstance(value, ir.Spread):
        raise cannot_parse(context.span(node))
    return value


def _inside_braces(context: Context, node: Node) -> ir.Expression | None:
    return context.expression(inside[0]) if (inside := parts(node)) else None


def _key(entry: ir.PropertyDefinition | ir.Spread) -> ir.Expression | None:
    if isinstance(entry, ir.PropertyDefinition) and isinstance(entry.key, ir.Constant) and entry.key.value == "key":
        return entry.value
    return None


def _has_key_after_spread(properties: Properties) -> bool:
    spreads = [index for index, each in enumerate(properties) if isinstance(each, ir.Spread)]
    return bool(spreads) and any(map(_key, properties[spreads[0] :]))


def _children(context: Context, node: Node) -> list[ir.Expression]:
    """Text is read from between the other children, since the grammar's tokens leave out some of its spaces."""
    opening, closing = field(node, "open_tag"), field(node, "close_tag")
    names = [context.text(name) if (name := tag.child_by_field_name("name")) else "" for tag in (opening, closing)]
    if names[0] != names[1]:
        raise cannot_parse(context.span(closing))
    children: list[ir.Expression] = []
    start = opening.end_byte
    for child in (each for each in parts(node)[1:] if each.type not in TEXT):
        span = context.edited.span(start, child.start_byte)
        if text := _trimmed(span.text):
            children.append(ir.Constant(span, _decoded(text)))
        start = child.end_byte
        if child != closing:
            value = _inside_braces(context, child) if child.type == "jsx_expression" else element(context, child)
            children += [value] if value else []
    return children


def _trimmed(text: str) -> str:
    """Line breaks and the blanks around them become one space, or nothing at either end."""
    return " ".join(filter(None, re.split(r"(?<![ \t])[ \t]*+\n[ \t\n]*+", text)))


def _decoded(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        if entity[3]:
            return chr(ENTITIES[entity[3]]) if entity[3] in ENTITIES else entity[0]
        return chr(int(entity[1], 16) if entity[1] else int(entity[2]))

    return to_units(ENTITY.sub(character, text))
