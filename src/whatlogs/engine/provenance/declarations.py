"""Where a puzzle declares each name, and how far each declaration reaches."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from typing import Literal, TypeAlias

from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span

Kind: TypeAlias = Literal["var", "let", "const", "loop", "parameter", "function", "block function", "own name"]


class Declaration(NamedTuple):
    kind: Kind  # "loop" is a let or const in a loop's head; "block function" is the var that such a function makes
    span: Span
    scope: Span


def private_key(name: object) -> object:
    """The key under which writes to a private field are noted. No property can have it."""
    return "private", name


def _position(span: Span) -> tuple[int, int, int]:
    """Sorts a span after those that hold it."""
    return id(span.source), span.start, -span.end


class _Scopes:
    """The scopes that declare one name, indexed so that a place need not be compared with them all."""

    def __init__(self, declarations: list[Declaration]) -> None:
        self._declared: defaultdict[Span, list[Declaration]] = defaultdict(list)
        for each in declarations:
            self._declared[each.scope].append(each)
        self._sorted = sorted(self._declared, key=_position)
        self._outer: dict[Span, Span | None] = {}
        for previous, scope in zip([None, *self._sorted], self._sorted, strict=False):
            self._outer[scope] = self._climb(previous, scope)

    def around(self, place: Span) -> list[Declaration]:
        """The declarations whose scope holds the place, innermost first."""
        count = bisect_right(self._sorted, _position(place), key=_position)
        scope, found = self._climb(self._sorted[count - 1] if count else None, place), []
        while scope:
            found += self._declared[scope]
            scope = self._outer[scope]
        return found

    def _climb(self, scope: Span | None, place: Span) -> Span | None:
        while scope and not scope.contains(place):
            scope = self._outer[scope]
        return scope


class Declarations:
    def __init__(self) -> None:
        self.by_name: defaultdict[str, list[Declaration]] = defaultdict(list)
        self.loops: list[Span] = []
        self.blocks: dict[Span, Span] = {}  # the block or loop that a var is declared in
        self.finally_statements: list[ir.Try] = []
        self.parameter_lists: dict[Span, Span] = {}  # of each function that has a default
        self.fields: dict[ir.Function, object] = {}  # the key of the class field that each initialiser sets
        self.yielded: dict[ir.Node, ir.Yield] = {}  # by its operand
        self.yields: set[Span] = set()  # but for `yield*`
        self.patterns: dict[Span, ir.ArrayPattern | ir.ObjectPattern] = {}  # by each of its targets
        self._found: dict[tuple[str, Span], list[Declaration]] = {}
        self._scopes: dict[str, _Scopes] = {}

    def add(self, program: ir.Program) -> None:
        whole = program.span.source.whole()
        self._visit(program.body, whole, whole)
        self._found.clear()
        self._scopes.clear()

    def visible(self, name: str, at: Span) -> list[Declaration]:
        """The declarations of the variable that this name means at this place, in source order."""
        if (name, at) not in self._found:
            around = [each for each in self._around(name, at) if not self.is_hidden_from_default(each, at)]
            around = [each for each in around if each.kind != "own name" or not _is_hidden(each, around)]
            nearest = min((each.scope for each in around), key=lambda scope: scope.end - scope.start, default=None)
            found = [each for each in around if each.scope == nearest]
            self._found[name, at] = sorted(found, key=lambda each: each.span.start)
        return self._found[name, at]

    def is_hidden_from_default(self, declared: Declaration, at: Span) -> bool:
        """Whether a function's body declares this, and the place is among that function's parameters."""
        parameters = self.parameter_lists.get(declared.scope)
        return parameters is not None and parameters.contains(at) and declared.kind not in ("parameter", "own name")

    def hidden_by(self, name: str, inner: Declaration) -> Declaration | None:
        """The nearest declaration of the same name further out."""
        return next((each for each in self._around(name, inner.scope) if each.scope != inner.scope), None)

    def _around(self, name: str, place: Span) -> list[Declaration]:
        if name not in self._scopes:
            self._scopes[name] = _Scopes(self.by_name[name])
        return self._scopes[name].around(place)

    def _declare(self, target: ir.Target | None, kind: Kind, scope: Span) -> None:
        if target:
            for name in ir.bound_names(target):
                self.by_name[name].append(Declaration(kind, target.span, scope))

    def _visit(self, node: ir.Node, function: Span, block: Span) -> None:
        if isinstance(node, ir.Block | ir.Loop | ir.ForEach | ir.Switch | ir.Catch):
            block = node.span
        if isinstance(node, ir.Loop | ir.ForEach):
            self.loops.append(node.span)
        match node:
            case ir.Function():
                function = block = node.span
                if node.kind == "expression" and node.name:
                    self.by_name[node.name].append(Declaration("own name", node.span, node.span))
                for target in (*(parameter.target for parameter in node.parameters), node.rest):
                    self._declare(target, "parameter", function)
                if any(parameter.default for parameter in node.parameters):
                    self.parameter_lists[function] = function._replace(end=node.parameters[-1].span.end)
            case ir.ClassElement(kind="field", value=ir.Function() as initialiser, key=key):
                self.fields[initialiser] = key.value if isinstance(key, ir.Constant) else private_key(key)
            case ir.VariableDeclaration(kind="var"):
                self._declare(node.target, "var", function)
                if block != function:
                    self.blocks[node.target.span] = block
            case ir.VariableDeclaration():
                self._declare(node.target, "loop" if self.loops[-1:] == [block] else node.kind, block)
            case ir.ForEach() if node.declarations.lexical:
                self._declare(node.target, "loop", block)
            case ir.ForEach() if "var" in node.span._replace(end=node.target.span.start).text:
                self._declare(node.target, "var", function)
            case ir.Catch():
                self._declare(node.parameter, "parameter", block)
            case ir.CopyFunctionOut():
                self.by_name[node.name].append(Declaration("block function", node.span, function))
            case ir.Yield():
                if node.argument:
                    self.yielded[node.argument] = node
                if not node.delegate:
                    self.yields.add(node.span)
            case ir.ArrayPattern() | ir.ObjectPattern():
                elements = node.elements if isinstance(node, ir.ArrayPattern) else [e.element for e in node.properties]
                targets = [*(each.target for each in elements if each), node.rest]
                self.patterns.update((each.span, node) for each in targets if each)
            case ir.Try(finalizer=ir.Block()):
                self.finally_statements.append(node)
        for child in ir.children(node):
            self._visit(child, function, block)
        if isinstance(node, ir.Body | ir.Block | ir.Switch):
            for declared in node.declarations.functions:
                self.by_name[declared.name].append(Declaration("function", declared.span, block))
                self._visit(declared, function, block)


def _is_hidden(own_name: Declaration, others: list[Declaration]) -> bool:
    return any(other is not own_name and other.scope == own_name.scope for other in others)
