"""Reading tree-sitter's nodes."""

from collections.abc import Iterator

from whatlogs.native.syntax import Node

FUNCTION_DECLARATIONS = frozenset(("function_declaration", "generator_function_declaration"))
FUNCTION_EXPRESSIONS = frozenset(("function_expression", "generator_function"))


def field(node: Node, name: str) -> Node:
    """A child that the grammar requires."""
    child = node.child_by_field_name(name)
    assert child is not None, (node.type, name)
    return child


def parts(node: Node) -> list[Node]:
    """The named children, without comments."""
    return [child for child in node.named_children if not child.is_extra]


def modifiers(node: Node) -> dict[str, Node]:
    """The words and `*` before the name or parameters of a function or class element."""
    found = {}
    for child in node.children:
        if not child.is_named:
            # `static get` is one token when a line break follows.
            found.update(dict.fromkeys(child.type.split(), child))
        elif not child.is_extra:
            break
    return found


def leading_declaration(node: Node) -> Node | None:
    """The function or class that an expression starts with."""
    return next((first for first in leftmost(node) if first.type in (*FUNCTION_EXPRESSIONS, "class")), None)


def leftmost(node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = node.child(0) if node.child_count else None


def true_end(node: Node, data: bytes) -> int:
    """A node that ends in a block takes in the comments after it on that line."""
    end = node.end_byte
    while end > node.start_byte and (last := node.descendant_for_byte_range(end - 1, end)):
        if not (last.is_extra or data[end - 1 : end].isspace()):
            break
        end = min(last.start_byte, end - 1) if last.is_extra else end - 1
    return end
