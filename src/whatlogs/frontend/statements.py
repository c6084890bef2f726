"""The statements and comments of a text, so that a note's comment can be tied to the statement that it is about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto

from whatlogs.frontend import ir
from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, FUNCTION_EXPRESSIONS, parts, true_end
from whatlogs.frontend.parsing import syntax_tree
from whatlogs.frontend.programs import parse
from whatlogs.frontend.words import words
from whatlogs.model.notices import Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span
from whatlogs.native.syntax import JAVASCRIPT, Node

FUNCTIONS = FUNCTION_DECLARATIONS | FUNCTION_EXPRESSIONS | {"arrow_function", "method_definition"}
LITERALS = words("number string true false null undefined")
IN_DATA = words("array unary_expression string_fragment")
NAMES = words("identifier shorthand_property_identifier shorthand_property_identifier_pattern")
WRAPPERS = words("parenthesized_expression await_expression")
PRINTERS = words("console alert")
# One that also returns something does not count: a comment may give either.
PRINTING_FUNCTION = re.compile(
    r"(?:function|const|let|var)\s+([\w$]++)(?!.*\breturn\b).*\b(?:console\.|alert\()", re.DOTALL
)


class Form(Enum):
    LOG = auto()  # a call of `alert` or of a method of `console`
    CALL = auto()
    EXPRESSION = auto()  # any other, also one that is returned
    ASSIGNMENT = auto()  # to one target, also in a declaration
    CHANGE = auto()  # which has no one value to speak of: `i++`, destructuring, several declarators
    DEFINITION = auto()  # of a function or class, or a declaration without a value
    COMPOUND = auto()  # a loop, a block, `if`, `throw` and the rest
    BROKEN = auto()  # it does not parse


class Statement(NamedTuple):
    """A statement, the expression that is the body of an arrow function, or a link of a chain that prints."""

    span: Span
    form: Form
    is_top_level: bool
    in_function: bool
    method: str = ""  # that it calls last
    is_literal: bool = False  # all that it logs or assigns is written out in it
    receiver: Span | None = None  # in `a().then(console.log)`, the `a()`, whose prints are not this link's own


class Outline(NamedTuple):
    statements: list[Statement]  # in source order, each before those inside it
    comments: list[Span]
    names: list[Span]  # each use or declaration of a variable
    strings: set[str]  # the string literals, as written but without their quotes


def outline(region: Span) -> Outline:
    """Code that does not parse is outlined as far as it can be. Raises `Refusal` if even that takes too long."""
    edited = EditedText(region)
    root = Reader(edited, module=False).parse(JAVASCRIPT)
    # These come from the text as written, since a repair may blank them out.
    comments = [edited.span(node.start_byte, node.end_byte) for node, _ in _walk(root) if node.type == "comment"]
    for module in (False, True):
        try:
            edited, root = syntax_tree(region, module)
            break
        except Refusal:
            continue
    found = Outline([], comments, [], set())
    printers = set(PRINTERS)  # and the functions so far that call them
    for node, in_function in _walk(root):
        if node.type in NAMES:
            found.names.append(edited.span(node.start_byte, node.end_byte))
        elif node.type == "string":
            found.strings.add(edited.text[node.start_byte + 1 : node.end_byte - 1])
        if _is_statement(node) and (statement := _statement(edited, node, in_function, printers)).span.text.strip(";"):
            found.statements.append(statement)
            if statement.form is Form.DEFINITION and (printer := PRINTING_FUNCTION.match(statement.span.text)):
                printers.add(printer[1])
        elif (
            node.parent and node.parent.type == "member_expression" and (receiver := _receiver(edited, node, printers))
        ):
            span = edited.span(node.start_byte, node.end_byte)
            found.statements.append(Statement(span, Form.LOG, False, in_function, receiver=receiver))
    return found


def literal_value(text: str) -> bool | float | int | str | None:
    """The value of a string or number literal, or None if the text is not one."""
    try:
        statements = parse(Source(f"({text})", "literal.js").whole(), ir.Goal.SCRIPT).body.statements
    except Refusal:
        return None
    match statements:
        case [ir.ExpressionStatement(expression=ir.Constant(value=value))]:
            return value
    return None


def _walk(root: Node) -> Iterator[tuple[Node, bool]]:
    """Each named node, and whether it is inside a function."""
    waiting = [(root, False)]
    while waiting:
        node, in_function = waiting.pop()
        yield node, in_function
        inside = in_function or node.type in FUNCTIONS
        waiting += ((child, inside) for child in reversed(node.named_children))


def _is_statement(node: Node) -> bool:
    if (parent := node.parent) is None or node.type == "comment":
        return False
    if parent.type == "program":
        return True
    if parent.type == "arrow_function":
        return node.type != "statement_block" and node == parent.child_by_field_name("body")
    is_in_header = parent.type == "for_statement" and node != parent.child_by_field_name("body")
    return node.type.endswith(("_statement", "_declaration")) and not is_in_header


def _statement(edited: EditedText, node: Node, in_function: bool, printers: set[str]) -> Statement:
    span = edited.span(node.start_byte, true_end(node, edited.data))
    is_top_level = node.parent is not None and node.parent.type == "program"
    if node.has_error:
        return Statement(span, Form.BROKEN, is_top_level, in_function)
    form, method, is_literal = _shape(edited, node)
    receiver = (
        _receiver(edited, parts(node)[0], printers) if node.type == "expression_statement" and parts(node) else None
    )
    return Statement(span, form, is_top_level, in_function, method, is_literal, receiver)


def _receiver(edited: EditedText, node: Node, printers: set[str]) -> Span | None:
    """What a method is called on, if the call hands over a function that prints, as `.then(console.log)` does."""
    if node.type != "call_expression" or node.has_error or parts(node)[0].type != "member_expression":
        return None
    passed = (edited.text[each.start_byte : each.end_byte] for each in parts(parts(node)[-1]))
    if not any(text.partition(".")[0] in printers and "(" not in text for text in passed):
        return None
    receiver = parts(parts(node)[0])[0]
    return edited.span(receiver.start_byte, receiver.end_byte)


def _is_data(node: Node) -> bool:
    """Whether it is a literal, or an array of nothing but literals."""
    if node.type != "array":
        return node.type in LITERALS
    return all(each.type in (*LITERALS, *IN_DATA) for each, _ in _walk(node))


def _shape(edited: EditedText, node: Node) -> tuple[Form, str, bool]:
    """A statement's form, its method, and whether it is literal."""
    while node.type in ("expression_statement", "return_statement", *WRAPPERS) and parts(node):
        node = parts(node)[0]
    if node.type in ("lexical_declaration", "variable_declaration"):
        if len(parts(node)) > 1:
            return Form.CHANGE, "", all(_is_data(parts(each)[-1]) for each in parts(node))
        node = parts(node)[0]
    if node.type in ("variable_declarator", "assignment_expression", "augmented_assignment_expression"):
        target, *values = parts(node)
        if not values or values[-1].type in (*FUNCTIONS, "class"):
            return Form.DEFINITION, "", False
        form = Form.CHANGE if target.type.endswith("_pattern") else Form.ASSIGNMENT
        is_whole = form is Form.ASSIGNMENT and not node.type.startswith("augmented")
        return form, "", is_whole and _is_data(values[-1])
    if node.type == "call_expression":
        callee, arguments = parts(node)[0], parts(node)[-1]
        path = edited.text[callee.start_byte : callee.end_byte].removeprefix("window.").split(".")
        if path[0].strip() in PRINTERS and len(path) <= 2:
            return Form.LOG, path[-1], all(each.type in LITERALS for each in parts(arguments))
        return Form.CALL, path[-1].strip(), False
    if node.type == "update_expression":
        return Form.CHANGE, "", False
    if node.type.endswith("_declaration"):
        return Form.DEFINITION, "", False
    is_compound = node.type.endswith("_statement") or node.type == "statement_block"
    return Form.COMPOUND if is_compound else Form.EXPRESSION, "", False
