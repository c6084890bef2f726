"""Identifiers, and the words that cannot be one. https://tc39.es/ecma262/#sec-identifiers"""

from __future__ import annotations

from whatlogs.frontend import ir
from whatlogs.frontend.characters import decode_name
from whatlogs.frontend.errors import syntax_error
from whatlogs.frontend.lowering.context import EXPRESSIONS, Context, lowers
from whatlogs.frontend.words import RESERVED, STRICT_RESERVED
from whatlogs.model.messages import Message
from whatlogs.model.utf16 import to_units
from whatlogs.native.syntax import Node

SOMETIMES_RESERVED = RESERVED | STRICT_RESERVED | {"await"}


def name_of(context: Context, node: Node) -> str:
    """Any name, reserved or not."""
    text = context.text(node)
    if text.isascii() and "\\" not in text:
        return text
    return to_units(decode_name(context.span(node)))


def identifier(context: Context, node: Node) -> ir.Identifier:
    name = name_of(context, node)
    if name in SOMETIMES_RESERVED:
        _check_reserved(context, node, name)
    return ir.Identifier(context.span(node), name)


def _check_reserved(context: Context, node: Node, name: str) -> None:
    if name in RESERVED:
        if name != context.text(node):
            raise context.error(node, "Keyword must not contain escaped characters")
        raise context.unexpected(node.start_byte)
    if name == "await":
        if context.module or context.frame.reserves_await:
            raise context.error(node, Message.UNEXPECTED_RESERVED())
    elif context.strict:
        raise context.error(node, "Unexpected strict mode reserved word")
    elif name == "yield" and context.frame.yields:
        raise context.unexpected(node.start_byte)


def reference(context: Context, node: Node) -> ir.Identifier:
    found = identifier(context, node)
    if found.name == "arguments":
        if context.frame.home.forbids_arguments:
            message = "'arguments' is not allowed in class field initializer or static initialization block"
            raise context.error(node, message)
        context.frame.home.uses_arguments = True
    context.references.setdefault(found.name, found.span)
    return found


EXPRESSIONS.update(identifier=reference, undefined=reference)


def binding(context: Context, node: Node) -> ir.Identifier:
    found = identifier(context, node)
    check_assignable(context, found)
    context.not_free.add(found.name)
    return found


def check_assignable(context: Context, name: ir.Identifier) -> None:
    if context.strict and name.name in ("eval", "arguments"):
        raise syntax_error(name.span, Message.STRICT_EVAL(name=name.name))


def private_reference(context: Context, node: Node) -> str:
    name = name_of(context, node)
    context.private_names.used.setdefault(name, context.span(node))
    return name


@lowers(EXPRESSIONS, "private_property_identifier")
def stray_private_name(context: Context, node: Node) -> ir.Expression:
    raise context.unexpected(node.start_byte)
