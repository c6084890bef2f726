"""Where a puzzle declares each name, and how far each declaration reaches."""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from whatlogs.frontend import ir
from whatlogs.model.source import Span

Kind: TypeAlias = Literal["var", "let", "const", "loop", "parameter", "function", "block function", "own name"]


class Declaration(NamedTuple):
    kind: Kind  # "loop" is a let or const in a loop's head; "block function" is the var that such a function makes
    span: Span
    scope: Span


def contains(outer: Span, inner: Span) -> bool:
    return outer.source is inner.source and outer.start <= inner.start and inner.end <= outer.end


class Declarations:
    def __init__(self) -> None:
        self.by_name: defaultdict[str, list[Declaration]] = defaultdict(list)
        self.loops: list[Span] = []
        self.blocks: dict[Span, Span] = {}  # the block or loop that a var is declared in
        self.finally_statements: list[ir.Try] = []
        self.yielded: set[ir.Node] = set()  # the operands of `yield`
        self._found: dict[tuple[str, Span], list[Declaration]] = {}

    def add(self, program: ir.Program) -> None:
        whole = program.span.source.whole()
        self._visit(program.body, whole, whole)
        self._found.clear()

    def visible(self, name: str, at: Span) -> list[Declaration]:
        """The declarations of the variable that this name means at this place, in source order."""
        if (name, at) not in self._found:
            around = [each for each in self.by_name[name] if contains(each.scope, at)]
            around = [each for each in around if each.kind != "own name" or not _is_hidden(each, around)]
            nearest = min((each.scope for each in around), key=lambda scope: scope.end - scope.start, default=None)
            found = [each for each in around if each.scope == nearest]
            self._found[name, at] = sorted(found, key=lambda each: each.span.start)
        return self._found[name, at]

    def hidden_by(self, name: str, inner: Declaration) -> Declaration | None:
        """The nearest declaration of the same name further out."""
        outer = [each for each in self.by_name[name] if each.scope != inner.scope and contains(each.scope, inner.scope)]
        return min(outer, key=lambda each: each.scope.end - each.scope.start, default=None)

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
            case ir.Yield(argument=ir.Expression() as operand, delegate=False):
                self.yielded.add(operand)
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
