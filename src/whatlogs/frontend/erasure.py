"""Blanks out TypeScript's types, leaving JavaScript with every position unchanged."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from whatlogs.frontend.edited_text import Edit, EditedText, blank, insert
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.nodes import field, leftmost, modifiers, parts
from whatlogs.frontend.words import words
from whatlogs.model.notices import not_modelled
from whatlogs.native.syntax import Node

TYPES = words(
    """type_annotation type_predicate_annotation asserts_annotation type_arguments type_parameters implements_clause
    accessibility_modifier override_modifier"""
)
SIGNATURES = words("function_signature method_signature")
TYPE_DECLARATIONS = SIGNATURES | words(
    "interface_declaration type_alias_declaration ambient_declaration abstract_method_signature index_signature"
)
NAMESPACES = words("internal_module module")
TYPE_ONLY_WORDS = {
    "import_statement": words("type"),
    "export_statement": words("type"),
    "public_field_definition": words("declare abstract"),
}
INDEXED_TYPES = words("array_type lookup_type")
CASTS = words("as_expression satisfies_expression non_null_expression")
MARKERS = words("? ! readonly abstract")
MEMBERS = words("public_field_definition method_definition")
PARAMETERS = words("required_parameter optional_parameter")
MARKED = MEMBERS | PARAMETERS | words("variable_declarator abstract_class_declaration")
PROPERTY_MODIFIERS = words("accessibility_modifier override_modifier readonly")
ENDS_IN_SEMICOLON = words(
    """expression_statement lexical_declaration variable_declaration return_statement throw_statement export_statement
    public_field_definition"""
)
# What would be a different program if its types were merely dropped.
NOT_MODELLED = {
    "decorator": "@decorator",
    "import_require_clause": "import = require()",
    "import_alias": "import =",
    **dict.fromkeys(NAMESPACES, "namespace"),
}

Rule = Callable[[EditedText, Node], Iterator[Edit]]
RULES: dict[str, Rule] = {}


def erases(*node_types: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(node_types, rule))
        return rule

    return register


class Erasure:
    """The edits that turn one TypeScript tree into JavaScript."""

    def __init__(self, edited: EditedText, root: Node) -> None:
        self.edited = edited
        self.edits: list[Edit] = []
        self.has_types = False
        self._member_starts: set[int] = set()
        self._open_ends: set[int] = set()  # of statements and fields with no semicolon
        self._semicolons: list[Edit] = []
        pending = [root]
        while pending:
            node = pending.pop()
            if self._keeps(node):
                pending += reversed(node.named_children[: 1 if node.type in CASTS else None])
        self.edits += self._semicolons

    def _keeps(self, node: Node) -> bool:
        edited, kind, start, end = self.edited, node.type, node.start_byte, node.end_byte
        if _is_type_declaration(node):
            self.edits.append(Edit(start, b";".ljust(end - start)))
            if name := node.child_by_field_name("name"):
                edited.type_names.add(edited.text[name.start_byte : name.end_byte])
            # A function with no body is more likely a slip than an overload.
            self.has_types |= kind not in SIGNATURES or b":" in edited.data[start:end]
            return False
        if what := _not_modelled(node):
            raise not_modelled(what, edited.span(start, end))
        if kind in MEMBERS:
            self._member_starts.add(start)
        if kind in ENDS_IN_SEMICOLON and edited.data[end - 1 : end] != b";":
            self._open_ends.add(end)
        if kind in TYPES:
            self._add(blank(start, end))
            return False
        if kind in MARKED:
            for marker in node.children:
                if marker.type in MARKERS:
                    self._add(blank(marker.start_byte, marker.end_byte))
        if rule := RULES.get(kind):
            for edit in rule(edited, node):
                self._add(edit)
        return True

    def _add(self, edit: Edit) -> None:
        self.has_types = True
        self.edits.append(edit)
        # With the type gone, the lines around it could run together.
        at_boundary = edit.offset in self._member_starts or edit.offset + len(edit.data) in self._open_ends
        if at_boundary and edit.data.isspace():
            self._semicolons.append(Edit(edit.offset, b";"))


def misread_types(edited: EditedText, root: Node) -> list[Edit]:
    """The grammar lets a type run on into a line that starts with a bracket. TypeScript does not."""
    brackets = [match.end() - 1 for match in re.finditer(rb"\n[ \t]*\[", edited.data)]
    nodes = (root.named_descendant_for_byte_range(start, start + 1) for start in brackets)
    return [insert(start) for start, node in zip(brackets, nodes, strict=True) if node and node.type in INDEXED_TYPES]


def _not_modelled(node: Node) -> str | None:
    if node.type == "public_field_definition" and "accessor" in _keywords(node):
        return "accessor"
    if node.type == "export_statement" and "=" in _keywords(node):
        return "export ="
    return NOT_MODELLED.get(node.type)


def _keywords(node: Node) -> set[str]:
    return {child.type for child in node.children if not child.is_named}


def _is_type_declaration(node: Node) -> bool:
    pending = [node]
    while pending:
        kind = (node := pending.pop()).type
        if kind in TYPE_DECLARATIONS:
            continue
        if kind in NAMESPACES and (body := node.child_by_field_name("body")):
            pending += parts(body)
        elif kind == "export_statement" and (declaration := node.child_by_field_name("declaration")):
            pending.append(declaration)
        elif kind == "expression_statement" and (first := node.children[0]).type in NAMESPACES:
            pending.append(first)
        elif kind not in TYPE_ONLY_WORDS or not TYPE_ONLY_WORDS[kind] & _keywords(node):
            return False
    return True


def _with_comma(edited: EditedText, node: Node) -> Edit:
    after = edited.skip_trivia(node.end_byte)
    return blank(node.start_byte, after + 1 if edited.data.startswith(b",", after) else node.end_byte)


@erases(*CASTS)
def cast(edited: EditedText, node: Node) -> Iterator[Edit]:
    value = node.children[0]
    start, on_new_line = edited.following(value.end_byte)
    # `a + b as T * c` would regroup, and an operator on a new line starts a statement.
    regroups = value.type == "binary_expression" and edited.data.startswith(
        (b"*", b"/", b"%"), edited.skip_trivia(node.end_byte)
    )
    if regroups or (on_new_line and node.type != "non_null_expression"):
        raise cannot_parse(edited.span(start, node.end_byte))
    if on_new_line:
        return
    yield blank(start, node.end_byte)
    # Nothing can call or index a type, so the statement ends here.
    after = edited.skip_trivia(node.end_byte)
    if node.type != "non_null_expression" and edited.data.startswith((b"(", b"[", b"`"), after):
        yield Edit(start, b";")


@erases("type_assertion")
def type_assertion(edited: EditedText, node: Node) -> Iterator[Edit]:
    value = parts(node)[-1]
    yield blank(node.start_byte, value.start_byte)
    # In `() => <T>{}` the brace must not come to open a block.
    if edited.data.startswith(b"{", value.start_byte):
        for first in leftmost(value):
            if first.type == "object":
                yield from (insert(first.start_byte, b"("), insert(first.end_byte, b")"))


@erases("arrow_function")
def generic_arrow(edited: EditedText, node: Node) -> Iterator[Edit]:
    """A line break after the type parameters would end a `return`."""
    if types := node.child_by_field_name("type_parameters"):
        yield blank(types.start_byte, edited.skip_trivia(types.end_byte))


@erases("binary_expression")
def type_argument_taken_for_comparisons(edited: EditedText, node: Node) -> Iterator[Edit]:
    """f<T>`a`"""
    left, closer = field(node, "left"), field(node, "operator")
    if closer.type == ">" and left.type == "binary_expression" and (opener := field(left, "operator")).type == "<":
        is_name = re.fullmatch(rb"[\w$.\s]+", edited.data[opener.end_byte : closer.start_byte])
        if is_name and edited.data.startswith((b"(", b"`"), edited.skip_trivia(closer.end_byte)):
            yield blank(opener.start_byte, closer.end_byte)


@erases(*PARAMETERS)
def parameter(edited: EditedText, node: Node) -> Iterator[Edit]:
    pattern = node.child_by_field_name("pattern") or field(node, "name")
    if pattern.type == "this":
        yield _with_comma(edited, node)
    elif any(child.type in PROPERTY_MODIFIERS for child in node.children):
        edited.parameter_properties.add(edited.span(pattern.start_byte, pattern.end_byte))


@erases("import_specifier", "export_specifier")
def specifier(edited: EditedText, node: Node) -> Iterator[Edit]:
    if "type" in _keywords(node):
        yield _with_comma(edited, node)


@erases("enum_declaration")
def enum(edited: EditedText, node: Node) -> Iterator[Edit]:
    """Rewrites an enum as a class with a field for each member, which `typescript.enum` lowers."""
    name = field(node, "name")
    edited.enums[edited.span(name.start_byte, name.end_byte)] = "const" in modifiers(node)
    yield Edit(node.start_byte, b"class".ljust(name.start_byte - node.start_byte))
    yield insert(name.start_byte, b" ")
    yield from (Edit(child.start_byte, b";") for child in field(node, "body").children if child.type == ",")
