"""Expressions and simple statements with an `await` or `yield` in them.

Operands up to the last suspension are spilled into temporaries by resumable steps. What remains never suspends, and
compiles by the plain rules.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.coroutines import Await, Steps, Yield
from whatlogs.engine.evaluator.compiler import Compiler, Completion, Resumable, compiles, lift
from whatlogs.engine.evaluator.expressions import NEEDS_RIGHT_SIDE, ShortCircuit
from whatlogs.engine.evaluator.patterns import pattern_binder
from whatlogs.engine.evaluator.references import Reference, reference
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.temporaries import MethodValue, Temporary, new_temporary, temporary_writer
from whatlogs.engine.evaluator.variables import Write
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.records import replace
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.evaluator import yields
else:
    yields = lazy_module("engine.evaluator.yields")

T = TypeVar("T")
Operand = TypeVar("Operand", bound=ir.Expression | None)
FILLER = re.compile(r"(?:[\s;]|//.*|/\*[\s\S]*?\*/)*+")


def rest_after(compiler: Compiler, suspension: Span) -> Span:
    """The code that a continuation goes on with: just the closing brace if nothing else is left."""
    source, body = suspension.source, compiler.body
    end = body.statements[-1].span.end
    filler = FILLER.match(source.text, suspension.end)
    start = compiler.loop_start if compiler.loop_start is not None else filler.end() if filler else suspension.end
    return Span(source, start, end) if start < end else Span(source, body.span.end - 1, body.span.end)


class Spiller:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self._steps: list[tuple[Resumable[Value], Write]] = []

    def then(self, last: Callable[[Scope], T]) -> Resumable[T]:
        steps = self._steps

        def proceed(scope: Scope) -> Steps[T]:
            for step, store in steps:
                store(scope, (yield from step(scope)))
            return last(scope)

        return proceed

    def step(self, origin: ir.Expression, proceed: Resumable[Value]) -> Temporary:
        temporary = new_temporary(self.compiler, origin)
        self._steps.append((proceed, temporary_writer(self.compiler, temporary)))
        return temporary

    def hold(self, node: ir.Expression) -> ir.Expression:
        """Evaluates it now, for use after a later suspension."""
        node = self.spill(node)
        if isinstance(node, ir.Spread):
            return replace(node, argument=self.hold(ir.ArrayLiteral(node.span, [node])))
        if isinstance(node, Temporary | ir.Constant | ir.Null | ir.Function):
            return node
        return self.step(node, lift(self.compiler.expression(node)))

    def operands(self, nodes: Sequence[Operand]) -> list[Operand | ir.Expression]:
        last = max((index for index, node in enumerate(nodes) if self.compiler.suspends(node)), default=-1)
        return [
            node if node is None or index > last else self.hold(node) if index < last else self.spill(node)
            for index, node in enumerate(nodes)
        ]

    def spill(self, node: ir.Expression) -> ir.Expression:
        """An expression that gives the same value once the steps have run, and never suspends."""
        if not self.compiler.suspends(node):
            return node
        match node:
            case ir.Await():
                return self.step(node, _await(self.compiler, node))
            case ir.Yield():
                return self.step(node, _yield(self.compiler, node))
            case ir.Logical() | ir.Conditional():
                return self.step(node, _branch(self.compiler, node))
            case ir.OptionalChain():
                return self.step(node, _chain(self.compiler, node))
            case ir.Assign():
                return self._assignment(node)
            case ir.Call():
                return self._call(node)
            case ir.ObjectLiteral():
                return replace(node, properties=self._properties(node.properties))
            case ir.Class():
                keys = [element.key if isinstance(element.key, ir.Expression) else None for element in node.elements]
                heritage, *keys = self.operands([node.heritage, *keys])
                elements = [replace(each, key=key or each.key) for each, key in zip(node.elements, keys, strict=True)]
                return replace(node, heritage=heritage, elements=elements)
        return self._in_order(node)

    def _in_order(self, node: ir.Expression) -> ir.Expression:
        """Compiles a node that simply evaluates its children from left to right."""
        spilled = iter(self.operands([child for child in ir.children(node) if isinstance(child, ir.Expression)]))

        def substitute(field: object) -> object:
            if isinstance(field, list):
                return [substitute(item) for item in field]
            return next(spilled) if isinstance(field, ir.Expression) else field

        make: Callable[..., ir.Expression] = type(node)
        return make(*(substitute(getattr(node, name)) for name in node.__match_args__))

    def _place(self, target: ir.Expression) -> ir.Expression:
        """The same target, with its object and key evaluated now."""
        if isinstance(target, ir.Member | ir.PrivateMember):
            target = replace(target, object=self.hold(target.object))
        if isinstance(target, ir.Member | ir.SuperMember):
            target = replace(target, key=self.hold(target.key))
        return target

    def _assignment(self, node: ir.Assign) -> ir.Expression:
        if not isinstance(node.target, ir.Expression):
            return self.destructure(node.target, node.value, initialise=False)
        target = self._place(node.target)
        if node.operator in NEEDS_RIGHT_SIDE:
            assignment = ir.Assign(node.span, "", target, node.value)
            return self.spill(ir.Logical(node.span, node.operator, target, assignment))
        value = ir.Binary(node.span, node.operator, target, node.value) if node.operator else node.value
        return ir.Assign(node.span, "", target, self.spill(value))

    def destructure(
        self, pattern: ir.ArrayPattern | ir.ObjectPattern, source: ir.Expression, *, initialise: bool
    ) -> Temporary:
        evaluate = self.compiler.expression(self.spill(source))
        bind = pattern_binder(self.compiler, pattern, initialise=initialise, source=source)

        def proceed(scope: Scope) -> Steps[Value]:
            yield from bind(scope, value := evaluate(scope))
            return value

        return self.step(source, proceed)

    def _call(self, node: ir.Call) -> ir.Expression:
        if not any(map(self.compiler.suspends, node.arguments)):
            return replace(node, callee=self.spill(node.callee))
        callee = self._place(node.callee)
        function = self.hold(ir.OptionalBase(callee.span, callee) if node.optional else callee)
        if isinstance(callee, ir.Member | ir.PrivateMember | ir.SuperMember) and isinstance(function, Temporary):
            this = ir.This(callee.span) if isinstance(callee, ir.SuperMember) else callee.object
            function = MethodValue(callee.span, function, this)
        return replace(node, callee=function, arguments=self.operands(node.arguments))

    def _properties(self, entries: list[ir.PropertyDefinition | ir.Spread]) -> list[ir.PropertyDefinition | ir.Spread]:
        return [
            replace(entry, argument=self.hold(self._copied(entry)))
            if isinstance(entry, ir.Spread)
            else replace(entry, key=self.hold(entry.key), value=self.hold(entry.value))
            for entry in entries
        ]

    def _copied(self, spread: ir.Spread) -> ir.Expression:
        return ir.ObjectLiteral(spread.span, [replace(spread, argument=self.spill(spread.argument))])


def _await(compiler: Compiler, node: ir.Await, api: str = "await") -> Resumable[Value]:
    argument, rest = compiler.resumable_expression(node.argument), rest_after(compiler, node.span)

    def proceed(scope: Scope) -> Steps[Value]:
        value = yield from argument(scope)
        scope.context.realm.world.site = node.span
        return (yield Await(value, api, rest))

    return compiler.watcher.resumable(node, proceed) if compiler.watcher else proceed


def _yield(compiler: Compiler, node: ir.Yield) -> Resumable[Value]:
    argument = compiler.resumable_expression(node.argument) if node.argument else lift(lambda scope: None)
    rest = rest_after(compiler, node.span) if compiler.in_async_generator else None

    def proceed(scope: Scope) -> Steps[Value]:
        realm, value = scope.context.realm, (yield from argument(scope))
        realm.world.site = node.span
        if node.delegate and node.argument:
            return (yield from yields.delegate(realm, value, node.argument, rest))
        if rest:
            return (yield from yields.async_yield((yield Await(value, "yield", rest)), rest))
        return (yield Yield(value))

    return proceed


def _branch(compiler: Compiler, node: ir.Logical | ir.Conditional) -> Resumable[Value]:
    parts = (node.left, node.right) if isinstance(node, ir.Logical) else (node.test, node.then, node.otherwise)
    test, then, *otherwise = map(compiler.resumable_expression, parts)
    holds = NEEDS_RIGHT_SIDE[node.operator] if isinstance(node, ir.Logical) else to_boolean

    def proceed(scope: Scope) -> Steps[Value]:
        value = yield from test(scope)
        if holds(value):
            return (yield from then(scope))
        return (yield from otherwise[0](scope)) if otherwise else value

    return proceed


def _chain(compiler: Compiler, node: ir.OptionalChain) -> Resumable[Value]:
    chain = compiler.resumable_expression(node.expression)

    def proceed(scope: Scope) -> Steps[Value]:
        try:
            return (yield from chain(scope))
        except ShortCircuit:
            return None

    return proceed


@compiles(ir.Expression, resumable=True)
def resumable_expression(compiler: Compiler, node: ir.Expression) -> Resumable[Value]:
    if isinstance(node, ir.Await):
        return _await(compiler, node)
    spiller = Spiller(compiler)
    return spiller.then(compiler.expression(spiller.spill(node)))


@compiles(Reference, resumable=True)
def resumable_reference(compiler: Compiler, node: ir.Expression) -> Resumable[Reference]:
    spiller = Spiller(compiler)
    return spiller.then(reference(compiler, spiller.spill(node)))


@compiles(ir.ExpressionStatement, ir.VariableDeclaration, ir.Return, ir.Throw, resumable=True)
def resumable_simple_statement(compiler: Compiler, node: ir.Statement) -> Resumable[Completion | None]:
    spiller = Spiller(compiler)
    match node:
        case ir.ExpressionStatement(expression=expression):
            node = replace(node, expression=spiller.spill(expression))
        case ir.VariableDeclaration(target=ir.ArrayPattern() | ir.ObjectPattern() as pattern, value=ir.Expression()):
            assert node.value
            bound = spiller.destructure(pattern, node.value, initialise=node.kind != "var")
            node = ir.ExpressionStatement(node.span, bound)
        case ir.VariableDeclaration(value=ir.Expression() as value):
            node = replace(node, value=spiller.spill(value))
        case ir.Return(argument=ir.Expression() as value) if compiler.in_async_generator:
            node = replace(node, argument=spiller.step(value, _await(compiler, ir.Await(node.span, value), "return")))
        case ir.Return(argument=ir.Expression() as value) | ir.Throw(argument=value):
            node = replace(node, argument=spiller.spill(value))
    return spiller.then(compiler.statement(node))
