"""Reading tree-sitter's nodes."""

from tree_sitter import Node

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
