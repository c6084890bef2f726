"""The compiler's state, and the tables that its rules register in.

Code that holds an `await` or `yield` compiles to a resumable form, which is a Python generator. A statement that is
seldom hot has only that form, and is run to its end when nothing in it suspends.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.core.costs import HEAVIEST_PASS_COST
from whatlogs.engine.evaluator.scopes import Layout, Scope
from whatlogs.frontend import EvalContext, ir
from whatlogs.model.notices import Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.watching import Watcher

T = TypeVar("T")
Rule = TypeVar("Rule", bound=Callable[..., object])


class Completion(NamedTuple):
    """A `return`, `break` or `continue` on its way out. A normal completion is None."""

    kind: Literal["return", "break", "continue"]
    value: Value  # what is returned, or the label


BREAK = Completion("break", None)


def after_breakable(completion: Completion | None) -> Completion | None:
    """A `break` with no label goes no further than its loop or switch."""
    return None if completion == BREAK else completion


Evaluate: TypeAlias = Callable[[Scope], Value]
Execute: TypeAlias = Callable[[Scope], Completion | None]
Resumable: TypeAlias = Callable[[Scope], Steps[T]]

# Any: each rule takes its own class of node, and gives the closure that suits it.
PLAIN_RULES: dict[type, Callable[[Compiler, Any], Any]] = {}
RESUMABLE_RULES: dict[type, Callable[[Compiler, Any], Any]] = {}

# After one of these, `eval` gives undefined unless an expression statement inside it ran.
RESETS_COMPLETION = (ir.If, ir.Loop, ir.ForEach, ir.Switch, ir.Try, ir.With)
LOCATABLE = (Throw, Refusal)


def compiles(*kinds: type, resumable: bool = False) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        (RESUMABLE_RULES if resumable else PLAIN_RULES).update(dict.fromkeys(kinds, rule))
        return rule

    return register


class Compiler:
    """Compiles the nodes at one place in a program. Rules derive a copy for what they enclose."""

    function: ir.Function | None = None
    labels: frozenset[str] = frozenset()  # of the statement about to be compiled
    loop_start: int | None = None  # of the outermost enclosing loop, which a continuation may go round again
    completion: ir.Expression | None = None  # in eval code, where the completion value is kept
    watcher: Watcher | None = None

    def __init__(self, layout: Layout, body: ir.Body, allows: EvalContext, *, can_suspend: bool) -> None:
        self.layout = layout
        self.body = body
        self.allows = allows
        self.strict = allows.strict
        self._suspending: dict[ir.Node, bool] | None = {} if can_suspend else None

    def inside(self, layout: Layout) -> Compiler:
        inner = copy(self)
        inner.layout, inner.labels = layout, frozenset()
        return inner

    @property
    def in_async_generator(self) -> bool:
        return self.function is not None and self.function.is_async and self.function.is_generator

    def suspends(self, node: ir.Node | None) -> bool:
        known = self._suspending
        if known is None or node is None or type(node) is ir.Function:
            return False
        if node not in known:
            known[node] = (
                isinstance(node, ir.Await | ir.Yield)
                or (type(node) is ir.ForEach and node.kind == "await")
                or (type(node) is ir.Using and node.is_async)
                or (type(node) is ir.Return and node.argument is not None and self.in_async_generator)
                or any([self.suspends(child) for child in ir.children(node)])  # noqa: C419 (no C stack this way)
            )
        return known[node]

    def expression(self, node: ir.Expression) -> Evaluate:
        evaluate: Evaluate = PLAIN_RULES[type(node)](self, node)
        return self.watcher.plain(node, evaluate) if self.watcher else evaluate

    def resumable_expression(self, node: ir.Expression) -> Resumable[Value]:
        return RESUMABLE_RULES[ir.Expression](self, node) if self.suspends(node) else lift(self.expression(node))

    def statement(self, node: ir.Statement) -> Execute:
        rule = PLAIN_RULES.get(type(node))
        execute: Execute = rule(self, node) if rule else _as_plain(RESUMABLE_RULES[type(node)](self, node))
        if self.watcher:
            execute = self.watcher.plain(node, execute)
        if self.completion is None or not isinstance(node, RESETS_COMPLETION):
            return execute
        undefined = ir.Unary(node.span, "void", ir.Null(node.span))
        reset = self.statement(ir.ExpressionStatement(node.span, undefined))
        return lambda scope: reset(scope) or execute(scope)

    def resumable_statement(self, node: ir.Statement) -> Resumable[Completion | None]:
        if not self.suspends(node):
            return lift(self.statement(node))
        proceed: Resumable[Completion | None] = RESUMABLE_RULES[type(node)](self, node)
        return self.watcher.resumable(node, proceed) if self.watcher else proceed


def lift(run: Callable[[Scope], T]) -> Resumable[T]:
    """Gives plain code the resumable form."""

    def proceed(scope: Scope) -> Steps[T]:
        return run(scope)
        yield  # never reached; it makes this a generator

    return proceed


def finish(steps: Steps[T]) -> T:
    """Runs steps that never suspend."""
    result: list[T] = []
    # From Python 3.12, `next` counts against a small fixed limit on C calls, and a `for` does not.
    for _ in _keeping_result(steps, result):
        raise AssertionError("plain code suspended")
    return result[0]


def _keeping_result(steps: Steps[T], result: list[T]) -> Steps[None]:
    result.append((yield from steps))


def _as_plain(proceed: Resumable[T]) -> Callable[[Scope], T]:
    """The inverse of `lift`, for code that never suspends."""
    return lambda scope: finish(proceed(scope))


Located = TypeVar("Located", bound=Throw | Refusal)


def located(error: Located, span: Span | None) -> Located:
    """Gives the error this place, unless code further in has already given it one."""
    holder = error.notice if isinstance(error, Refusal) else error
    holder.span = holder.span or span
    return error


def may_capture_scope(node: ir.Node) -> bool:
    """Whether this code can make a closure, which holds the scope that it ran in."""
    return any(
        isinstance(part, ir.Function | ir.Class)
        or (isinstance(part, ir.Block | ir.Switch | ir.Body) and bool(part.declarations.functions))
        or (isinstance(part, ir.Identifier) and part.name == "eval")
        for part in ir.walk(node)
    )


def weight(node: ir.Node) -> int:
    """The fuel for one pass over this code."""
    parts = [node, *ir.children(node)]
    for part in islice(parts, 1, None):  # it grows meanwhile, which is quicker than `ir.walk`
        if len(parts) >= HEAVIEST_PASS_COST:
            return HEAVIEST_PASS_COST
        if type(part) is not ir.Function:
            parts += ir.children(part)
    return len(parts)
