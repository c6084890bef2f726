"""What lowering knows at a point in the tree, and the tables that send each node to its rule."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from whatlogs.frontend import ir
from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.errors import cannot_parse, syntax_error, unexpected
from whatlogs.frontend.lowering.scopes import Scope
from whatlogs.frontend.scanner import Kind, scan
from whatlogs.model.lazy import load
from whatlogs.model.notices import EarlyError
from whatlogs.model.source import Span
from whatlogs.native.syntax import Node


class Home:
    """What a function shares with the arrows inside it."""

    def __init__(
        self,
        new_target: bool = True,
        super_property: bool = False,
        super_call: bool = False,
        forbids_arguments: bool = False,
    ) -> None:
        self.new_target = new_target
        self.super_property = super_property
        self.super_call = super_call
        self.forbids_arguments = forbids_arguments
        self.uses_arguments = False


class Frame:
    """One function, or the top level."""

    def __init__(self, home: Home, awaits: bool = False, yields: bool = False, returns: bool = True) -> None:
        self.home = home
        self.awaits = awaits
        self.yields = yields
        self.returns = returns
        self.reserves_await = awaits
        self.in_parameters = False
        self.has_await = False
        self.has_direct_eval = False
        self.labels: dict[str, bool] = {}  # does it label a loop?
        self.loops = 0
        self.switches = 0


class PrivateNames:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}  # how: "field", "static get", ...
        self.used: dict[str, Span] = {}


class Context:
    def __init__(self, edited: EditedText, goal: ir.Goal, frame: Frame, scope: Scope) -> None:
        self.edited = edited
        self.module = goal is ir.Goal.MODULE
        self.strict = self.module
        self.frame = self.top = frame
        self.scope = scope
        self.private_names = PrivateNames()
        self.imports: list[ir.Import] = []
        self.exports: list[ir.Export] = []
        self.exported_locals: list[ir.Identifier] = []
        self.strict_call_targets: list[tuple[Span, str]] = []
        self.has_jsx = False
        # For `survey`.
        self.module_syntax: tuple[str, Span] | None = None
        self.references: dict[str, Span] = {}
        self.not_free: set[str] = {"undefined", "arguments"}

    def span(self, node: Node) -> Span:
        return self.edited.span(node.start_byte, node.end_byte)

    def text(self, node: Node) -> str:
        return self.edited.text[node.start_byte : node.end_byte]

    def expression(self, node: Node) -> ir.Expression:
        return EXPRESSIONS.get(node.type, _unknown)(self, node)

    def statement(self, node: Node, out: list[ir.Statement]) -> None:
        """Appends what the statement lowers to, which may be nothing or several."""
        if rule := STATEMENTS.get(node.type):
            out.append(rule(self, node))
        elif declare := DECLARATIONS.get(node.type):
            declare(self, node, out)
        else:
            _unknown(self, node)

    def note_module_syntax(self, what: str, node: Node) -> None:
        if self.module_syntax is None:
            self.module_syntax = what, self.edited.span(node.start_byte, node.start_byte + len(what))

    def error(self, node: Node, message: str) -> EarlyError:
        return syntax_error(self.span(node), message)

    def unexpected(self, offset: int) -> EarlyError:
        """The error for the first token from `offset` on."""
        token = next(token for token in scan(self.edited.text[offset:]) if token.kind is not Kind.COMMENT)
        span = self.edited.span(offset + token.start, offset + token.end)
        if token.text and not span.text:
            return self.unexpected(offset + token.end)
        return unexpected(span)


def _unknown(context: Context, node: Node) -> ir.Expression:
    if node.type.startswith("jsx"):
        lower: Callable[[Context, Node], ir.Expression] = load("frontend.lowering.jsx.element")
        return lower(context, node)
    raise cannot_parse(context.span(node))


Rule = TypeVar("Rule")
EXPRESSIONS: dict[str, Callable[[Context, Node], ir.Expression]] = {}
STATEMENTS: dict[str, Callable[[Context, Node], ir.Statement]] = {}
DECLARATIONS: dict[str, Callable[[Context, Node, list[ir.Statement]], None]] = {}


def lowers(table: dict[str, Rule], *node_types: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        table.update(dict.fromkeys(node_types, rule))
        return rule

    return register
