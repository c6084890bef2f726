"""What a piece of code declares, uses and changes, read from its syntax tree. Syntax errors are tolerated."""

from __future__ import annotations

from dataclasses import dataclass, field

from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, FUNCTION_EXPRESSIONS, parts
from whatlogs.frontend.words import words
from whatlogs.model.notices import Refusal
from whatlogs.model.source import Source
from whatlogs.native.syntax import JAVASCRIPT, Node, typescript

FUNCTIONS = FUNCTION_DECLARATIONS | FUNCTION_EXPRESSIONS | words("arrow_function method_definition")
BLOCKS = words("statement_block for_statement for_in_statement switch_body catch_clause class")
NAMED_DECLARATIONS = FUNCTION_DECLARATIONS | words("class_declaration abstract_class_declaration enum_declaration")
NAMES = words("identifier shorthand_property_identifier shorthand_property_identifier_pattern")
MEMBERS = words("member_expression subscript_expression")
TYPES = words("type_annotation type_alias_declaration interface_declaration ambient_declaration function_signature")
# What printed output is made of, when it happens to parse: `start`, `1, 2`, `[1, 2]`, `{ a: 1 }`, `a => b`.
DATA = words(
    "program expression_statement identifier number string true false null undefined array object pair ERROR"
    " property_identifier shorthand_property_identifier sequence_expression labeled_statement statement_identifier"
    " statement_block parenthesized_expression arrow_function string_fragment escape_sequence comment html_comment"
)
GLOBAL_OBJECTS = words("globalThis window global self")
PRINTERS = words("console alert")
LOADERS = words("require import importScripts Worker SharedWorker URL fork")
PROPERTY_SETTERS = words("Object.defineProperty Object.defineProperties Object.assign Reflect.defineProperty")


@dataclass
class Bindings:
    """The names of one piece of code. A name is free if the code does not declare it."""

    declared: set[str] = field(default_factory=set)  # at the top level
    used: set[str] = field(default_factory=set)  # free names
    assigned: set[str] = field(default_factory=set)  # free names, as in `a = 1` and `globalThis.a = 1`
    changed: set[str] = field(default_factory=set)  # free names: assigned, mutated, passed on or with a method called
    called: set[str] = field(default_factory=set)  # free names, as in `f()` and `new F()`
    patched: set[tuple[str, str]] = field(default_factory=set)  # ("Array", "last") for `Array.prototype.last = f`
    properties: set[str] = field(default_factory=set)  # the names of all those that it mentions
    imported: list[str] = field(default_factory=list)  # the specifiers of what it imports, requires or starts
    comments: list[tuple[int, int]] = field(default_factory=list)  # the start and end of each
    parses: bool = False
    has_state: bool = False  # it declares more than functions at the top level, or changes one of them
    is_only_data: bool = True  # it has nothing but names and literals, as printed output has


def bindings_of(code: str, *, is_typescript: bool = False) -> Bindings:
    """Reads the code. If that takes too long, nothing is found."""
    edited = EditedText(Source(code).whole())
    try:
        root = Reader(edited, module=False).parse(typescript() if is_typescript else JAVASCRIPT)
    except Refusal:
        return Bindings()
    return _Walk(edited).read(root)


class _Scope:
    """The names that one function or block declares."""

    def __init__(self, outer: _Scope | None = None, *, is_function: bool = True) -> None:
        self.names: set[str] = set()
        self.outer = outer
        self.function: _Scope = outer.function if outer and not is_function else self
        self.outermost: _Scope = outer.outermost if outer else self
        self.is_type: bool = outer is not None and outer.is_type  # a name in a type needs no value

    def declaring(self, name: str) -> _Scope | None:
        scope: _Scope | None = self
        while scope and name not in scope.names:
            scope = scope.outer
        return scope


class _Walk:
    """One pass over a tree. Declarations are hoisted, so names are only resolved at the end."""

    def __init__(self, edited: EditedText) -> None:
        self._edited = edited
        self._found = Bindings()
        self._mentions: list[tuple[set[str], str, _Scope]] = []  # where a name goes if it turns out to be free
        self._functions: set[str] = set()  # the names that the top level gives to functions
        self._patches: list[tuple[str, str, _Scope]] = []

    def read(self, root: Node) -> Bindings:
        found, top = self._found, _Scope()
        pending = [(root, top)]
        while pending:
            node, scope = pending.pop()
            kind = node.type
            found.is_only_data = found.is_only_data and (kind in DATA or _is_array_on_its_own_line(node))
            if kind in NAMES:
                self._mentions.append((found.used, self._text(node), scope))
            elif kind == "property_identifier":
                found.properties.add(self._text(node))
            elif kind in ("comment", "html_comment"):
                found.comments.append((node.start_byte, node.end_byte))  # the parser gets a byte per character
            else:
                inner = self._declare(node, kind, scope)
                self._note_effects(node, kind, inner)
                if kind in TYPES:
                    inner = _Scope(inner)
                    inner.is_type = True
                pending += [(child, inner) for child in reversed(node.named_children)]
        for names, name, scope in self._mentions:
            home = scope.declaring(name)
            if home is None and name and not scope.is_type:
                names.add(name)
            found.has_state |= home is top and names is found.changed
        found.has_state |= not top.names <= self._functions
        found.patched = {(owner, key) for owner, key, scope in self._patches if not scope.declaring(owner)}
        found.declared, found.parses = top.names, not root.has_error
        return found

    def _declare(self, node: Node, kind: str, scope: _Scope) -> _Scope:
        """Records what the node declares, and returns the scope of its children."""
        child = node.child_by_field_name
        if kind in NAMED_DECLARATIONS:
            self._bind(child("name"), scope.function if kind in FUNCTION_DECLARATIONS else scope)
        elif kind in ("lexical_declaration", "variable_declaration"):
            for declarator in parts(node):
                self._bind(declarator.child_by_field_name("name"), scope if kind[0] == "l" else scope.function)
        elif kind == "import_clause":
            self._bind(node, scope)
        is_named_function = kind == "variable_declarator" and (value := child("value")) and value.type in FUNCTIONS
        if scope.outer is None and (kind in FUNCTION_DECLARATIONS or is_named_function):
            self._functions.add(self._key(child("name")))
        if kind in FUNCTIONS or kind in BLOCKS:
            scope = _Scope(scope, is_function=kind in FUNCTIONS)
            self._bind(child("parameters") or child("parameter"), scope)
            if kind in FUNCTION_EXPRESSIONS or kind == "class":
                self._bind(child("name"), scope)
            elif kind == "for_in_statement" and (keyword := child("kind")):
                self._bind(child("left"), scope.function if keyword.type == "var" else scope)
        return scope

    def _bind(self, pattern: Node | None, scope: _Scope) -> None:
        scope.names.update(self._text(target) for target in _targets(pattern) if target.type not in MEMBERS)

    def _note_effects(self, node: Node, kind: str, scope: _Scope) -> None:
        child, found = node.child_by_field_name, self._found
        if kind in ("assignment_expression", "augmented_assignment_expression"):
            for target in _targets(child("left")):
                self._write(self._path(target), scope)
        elif kind == "update_expression" or (kind == "unary_expression" and node.children[0].type == "delete"):
            self._mentions += [(found.changed, name, scope) for name in self._path(child("argument"))[:1]]
        elif kind in ("call_expression", "new_expression"):
            arguments = child("arguments")
            self._call(
                self._path(child("function") or child("constructor")), parts(arguments) if arguments else [], scope
            )
        elif kind in ("import_statement", "export_statement") and (source := child("source")):
            found.imported.append(self._key(source))
        elif kind == "member_expression" and (owner := child("object")) and self._is_global_object(owner):
            self._mentions.append((found.used, self._key(child("property")), scope.outermost))

    def _is_global_object(self, node: Node) -> bool:
        return node.type == "identifier" and self._text(node) in GLOBAL_OBJECTS

    def _call(self, callee: list[str], arguments: list[Node], scope: _Scope) -> None:
        if callee and callee[0] in PRINTERS:
            return
        if callee:
            self._mentions.append((self._found.changed if callee[1:] else self._found.called, callee[0], scope))
        self._mentions += [(self._found.changed, name, scope) for each in arguments for name in self._path(each)[:1]]
        if callee and callee[-1] in LOADERS:
            self._found.imported += [self._key(first) for first in arguments[:1] if first.type == "string"]
        elif ".".join(callee) in PROPERTY_SETTERS and len(arguments) > 1 and (owner := self._path(arguments[0])):
            for key in parts(arguments[1]) if arguments[1].type == "object" else arguments[1:2]:
                name = key.child_by_field_name("key") or key.child_by_field_name("name") or key
                self._write([*owner, self._key(name)], scope)

    def _write(self, path: list[str], scope: _Scope) -> None:
        if len(path) > 1 and path[0] in GLOBAL_OBJECTS:
            path, scope = path[1:], scope.outermost
        if path:
            self._mentions.append((self._found.changed, path[0], scope))
        if len(path) == 1:
            self._mentions.append((self._found.assigned, path[0], scope))
        elif path:
            self._patches.append((path[0], path[-1], scope))

    def _path(self, node: Node | None) -> list[str]:
        """`a.b["c"]` as its three names. It is empty unless the expression starts with a name."""
        keys = []
        while node and node.type in MEMBERS:
            keys.append(self._key(node.child_by_field_name("property") or node.child_by_field_name("index")))
            node = node.child_by_field_name("object")
        return [self._text(node), *reversed(keys)] if node and (node.type in NAMES or node.type == "import") else []

    def _key(self, node: Node | None) -> str:
        return self._text(node).strip("'\"") if node else ""

    def _text(self, node: Node) -> str:
        return self._edited.text[node.start_byte : node.end_byte]


def _is_array_on_its_own_line(node: Node) -> bool:
    """Whether it is a subscript only because a line that starts with `[` joins the one before."""
    return node.type == "subscript_expression" and node.children[0].end_point.row < node.end_point.row


def _targets(pattern: Node | None) -> list[Node]:
    """The names and properties that a pattern, a list of parameters or an import gives values to."""
    found, pending = [], [pattern] if pattern else []
    while pending:
        node = pending.pop()
        child = node.child_by_field_name
        if node.type in NAMES or node.type in MEMBERS or node.type == "type_identifier":
            found.append(node)
        elif inner := child("alias") or child("pattern") or child("left") or child("value"):
            pending.append(inner)
        else:
            pending += parts(node)
    return found
