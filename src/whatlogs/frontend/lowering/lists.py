"""Bracketed lists with commas, where the grammar allows a gap anywhere."""

from __future__ import annotations

from whatlogs.frontend.lowering.context import Context
from whatlogs.native.syntax import Node


def with_holes(node: Node) -> list[Node]:
    """The items, and for each hole the comma that ends it, which is not a named node."""
    found = []
    after_item = False
    for child in node.children:
        if child.is_named:
            if not child.is_extra:
                found.append(child)
                after_item = True
        elif child.type == ",":
            if not after_item:
                found.append(child)
            after_item = False
    return found


def items(context: Context, node: Node) -> list[Node]:
    found = with_holes(node)
    for item in found:
        if not item.is_named:
            raise context.unexpected(item.start_byte)
    return found
