"""Edits for valid code that the grammar accepts but gives the wrong tree."""

from __future__ import annotations

import re
from collections.abc import Callable

from whatlogs.frontend.edited_text import Edit, EditedText, blank, disguise, insert
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.nodes import (
    FUNCTION_DECLARATIONS,
    FUNCTION_EXPRESSIONS,
    leading_declaration,
    modifiers,
    parts,
    true_end,
)
from whatlogs.frontend.words import RESERVED
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.native.syntax import Node

FUNCTIONS = FUNCTION_DECLARATIONS | FUNCTION_EXPRESSIONS | {"arrow_function", "method_definition"}
BOUNDARIES = FUNCTIONS | {"field_definition", "class_static_block", "ERROR"}
STATEMENT_LISTS = ("program", "statement_block", "switch_case", "switch_default")
OPERAND_START = rb"""[\w$\\'"`(\[{/+\-~]|!(?!=)|\.\d"""
# After a name, on the same line, these can only be a mistake.
OPERAND_ONLY = rb"""(?!(?:in|instanceof|of)\b)[\w$\\'"{~]|!(?!=)"""


class Place(NamedTuple):
    """Whether `await` and `yield` are operators here. None where an error hides the answer."""

    awaits: bool | None
    yields: bool | None


UNKNOWN = Place(None, None)
Finder = Callable[[EditedText, Node, str, Place], Edit | list[Edit] | None]
FINDERS: dict[str, Finder] = {}


def find_repairs(edited: EditedText, root: Node, module: bool) -> list[Edit]:
    """The edits that mend a misread tree. It also refuses one too deep to lower, and so does not recurse."""
    edits: list[Edit] = []
    pending = [(root, root.type, 1, UNKNOWN if root.is_error else Place(module, False))]
    while pending:
        parent, parent_type, depth, outer = pending.pop()
        if depth > limits.NESTING:
            span = edited.span(parent.start_byte, parent.start_byte + 1)
            raise Refusal(Problem.NESTED_TOO_DEEPLY, span, limit=limits.NESTING)
        is_boundary = parent_type in BOUNDARIES
        for node in parent.named_children:
            node_type = node.type
            place = _place_of(node, parent, outer) if is_boundary else outer
            if (finder := FINDERS.get(node_type)) and (found := finder(edited, node, parent_type, place)):
                edits += found if isinstance(found, list) else [found]
            if node.named_child_count:
                pending.append((node, node_type, depth + 1, place))
    return edits


def _place_of(node: Node, parent: Node, outer: Place) -> Place:
    if node.type == "computed_property_name":
        return outer
    if parent.is_error or node == parent.child_by_field_name("name"):
        return UNKNOWN
    if parent.type == "arrow_function" and node != parent.child_by_field_name("body"):
        return outer
    found = modifiers(parent)
    return Place("async" in found, "*" in found)


def repairs(*node_types: str) -> Callable[[Finder], Finder]:
    def register(finder: Finder) -> Finder:
        FINDERS.update(dict.fromkeys(node_types, finder))
        return finder

    return register


@repairs("identifier")
def await_taken_for_a_name(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    """`await (f)()`. `void` has the same precedence, and lowering reads the real word."""
    is_await = place.awaits and edited.data[node.start_byte : node.end_byte] == b"await"
    if is_await and re.compile(OPERAND_START).match(edited.data, edited.skip_trivia(node.end_byte)):
        return Edit(node.start_byte, b"void ")
    return None


@repairs("await_expression")
def name_taken_for_await(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    return _as_name(edited, node) if place.awaits is False else None


@repairs("yield_expression")
def misread_yield(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    if place.yields is False:
        return _as_name(edited, node)
    return _end_before_operand(edited, node, "yield")


def _as_name(edited: EditedText, node: Node) -> Edit | None:
    """Leaves `await x` alone, so that lowering can say what is wrong with it."""
    end = node.start_byte + len("await")
    start, on_new_line = edited.following(end)
    return (
        disguise(node.start_byte, end)
        if on_new_line or not re.compile(OPERAND_ONLY).match(edited.data, start)
        else None
    )


@repairs("using_declaration")
def name_taken_for_using(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    return _as_name(edited, node) if edited.data.startswith(b"using", node.start_byte) else None


@repairs("return_statement")
def return_that_runs_on(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    return _end_before_operand(edited, node, "return")


def _end_before_operand(edited: EditedText, node: Node, keyword: str) -> Edit | None:
    end = node.start_byte + len(keyword)
    return insert(end) if edited.following(end)[1] and parts(node) else None


@repairs("arrow_function")
def misread_arrow(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    body = node.child_by_field_name("body")
    if body is None:
        return None
    if body.type == "statement_block":
        return _end_before(edited, body, b"([`+-/")
    return _as_block(edited, body)


@repairs("update_expression")
def postfix_that_runs_on(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    return _end_before(edited, node, b"([`") if edited.data.endswith((b"++", b"--"), 0, node.end_byte) else None


def _end_before(edited: EditedText, node: Node, starts: bytes) -> Edit | None:
    start = edited.skip_trivia(node.end_byte)
    if start == len(edited.data) or edited.data[start] not in starts:
        return None
    end = true_end(node, edited.data)
    return insert(end) if edited.following(end)[1] else None


def _as_block(edited: EditedText, node: Node) -> Edit | None:
    """A brace that starts a statement or an arrow's body opens a block, never an object."""
    start = node.start_byte
    is_object = edited.data.startswith(b"{", start) and not edited.data.startswith(b"{;", start)
    return insert(start + 1) if is_object else None


@repairs("expression_statement")
def misread_statement(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    word = edited.word_at(node.start_byte)
    if word in ("let", "export") and parent_type in STATEMENT_LISTS:
        end = node.start_byte + len(word)
        start, on_new_line = edited.following(end)
        name = edited.word_at(start)
        binds = name not in RESERVED and not name[0].isdigit() if name else edited.data.startswith((b"[", b"{"), start)
        return blank(end, start) if on_new_line and (binds or word == "export") else None
    if word in ("function", "class", "async"):
        declaration = leading_declaration(node)
        return _end_after(edited, declaration) if declaration and declaration.child_by_field_name("name") else None
    return _as_block(edited, node)


@repairs("export_statement")
def default_export_that_runs_on(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    declaration = leading_declaration(value) if (value := node.child_by_field_name("value")) else None
    return declaration and _end_after(edited, declaration)


def _end_after(edited: EditedText, declaration: Node) -> Edit | None:
    end = true_end(declaration, edited.data)
    return None if edited.data.startswith(b";", end) else insert(end)


@repairs("html_comment")
def false_html_comment(edited: EditedText, node: Node, parent_type: str, place: Place) -> None:
    """The real ones are blanked before parsing."""
    raise cannot_parse(edited.span(node.start_byte, node.end_byte))


@repairs("for_in_statement")
def let_taken_for_an_array(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    """`for await (let [a] of b)` parses well with the parenthesis in place of its `await`."""
    left, keyword = node.child_by_field_name("left"), modifiers(node).get("await")
    if left and keyword and left.type == "subscript_expression" and edited.word_at(left.start_byte) == "let":
        end = edited.skip_trivia(keyword.end_byte) + 1
        return Edit(keyword.start_byte, b"(".ljust(end - keyword.start_byte))
    return None


@repairs("new_expression")
def new_that_ends_early(edited: EditedText, node: Node, parent_type: str, place: Place) -> list[Edit] | None:
    """`new new A().b()` means `new (new A()).b()`."""
    inner = node.child_by_field_name("constructor")
    if inner is None or inner.type != "new_expression" or node.child_by_field_name("arguments"):
        return None
    continues = edited.data.startswith((b".", b"[", b"`"), edited.skip_trivia(node.end_byte))
    if continues and inner.child_by_field_name("arguments"):
        return [insert(inner.start_byte, b"("), insert(inner.end_byte, b")")]
    return None


@repairs("field_definition")
def modifier_taken_for_a_field(edited: EditedText, node: Node, parent_type: str, place: Place) -> Edit | None:
    key = node.child_by_field_name("property")
    if key is None or (word := edited.word_at(key.start_byte)) not in ("static", "get", "set"):
        return None
    start, on_new_line = edited.following(key.end_byte)
    if word == "static" and key.start_byte != node.start_byte:
        return None
    starts = rb"""[\w$\\'"#\[.*{]""" if word == "static" else rb"""[\w$\\'"#\[.]"""
    return blank(key.end_byte, start) if on_new_line and re.match(starts, edited.data[start : start + 1]) else None
