"""`try`, `using`, `switch`, labels and `with`. They have only a resumable form."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.coroutines import ForcedReturn, Steps
from whatlogs.engine.core.costs import THROW_COST
from whatlogs.engine.core.operations import to_object
from whatlogs.engine.core.operators import is_strictly_equal
from whatlogs.engine.evaluator.compiler import Compiler, Completion, Resumable, after_breakable, compiles
from whatlogs.engine.evaluator.declarations import block_scope
from whatlogs.engine.evaluator.patterns import element_binder
from whatlogs.engine.evaluator.scopes import Kind, Layout, Scope
from whatlogs.engine.evaluator.statements import resumable_statement_list
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from whatlogs.engine.evaluator import using
else:
    using = lazy_module("engine.evaluator.using")


@compiles(ir.Try, resumable=True)
def try_(compiler: Compiler, node: ir.Try) -> Resumable[Completion | None]:
    block = compiler.resumable_statement(node.block)
    guarded = _with_handler(block, _handler(compiler, node.handler)) if node.handler else block
    if node.finalizer is None:
        return guarded
    compiler = compiler.inside(compiler.layout)
    compiler.completion = None
    finalizer = compiler.resumable_statement(node.finalizer)

    def proceed(scope: Scope) -> Steps[Completion | None]:
        # Not Python's `finally`, which would also run when a suspended generator is collected.
        try:
            completion = yield from guarded(scope)
        except (Throw, ForcedReturn):
            if overriding := (yield from finalizer(scope)):
                return overriding
            raise
        return (yield from finalizer(scope)) or completion

    return proceed


def _with_handler(
    block: Resumable[Completion | None], handler: Callable[[Scope, Value], Steps[Completion | None]]
) -> Resumable[Completion | None]:
    def proceed(scope: Scope) -> Steps[Completion | None]:
        try:
            return (yield from block(scope))
        except Throw as thrown:
            error = thrown.value(scope.context.realm)
        scope.context.realm.spend(THROW_COST)
        return (yield from handler(scope, error))

    return proceed


def _handler(compiler: Compiler, node: ir.Catch) -> Callable[[Scope, Value], Steps[Completion | None]]:
    layout = Layout(compiler.layout)
    for name in ir.bound_names(node.parameter):
        layout.declare(name, Kind.CATCH_PARAMETER)
    inner = compiler.inside(layout)
    # V8 destructures the error from a hidden variable, and names that if an object pattern fails.
    source = ir.Identifier(node.span, ".catch") if isinstance(node.parameter, ir.ObjectPattern) else None
    bind = element_binder(inner, node.parameter, initialise=True, source=source) if node.parameter else None
    body = inner.resumable_statement(node.body)

    def proceed(outer: Scope, error: Value) -> Steps[Completion | None]:
        scope = outer.enter(layout)
        if bind:
            yield from bind(scope, lambda: error)
        return (yield from body(scope))

    return proceed


@compiles(ir.DisposalScope, resumable=True)
def disposal_scope(compiler: Compiler, node: ir.DisposalScope) -> Resumable[Completion | None]:
    return using.disposal_scope(compiler, node)


@compiles(ir.Using, resumable=True)
def using_in_a_cell(compiler: Compiler, node: ir.Using) -> Resumable[Completion | None]:
    """A cell's top-level statements run one by one, so no scope ends after them."""

    def refuse(scope: Scope) -> Steps[Completion | None]:
        raise not_modelled("using", node.span)

    return refuse


@compiles(ir.Switch, resumable=True)
def switch(compiler: Compiler, node: ir.Switch) -> Resumable[Completion | None]:
    discriminant = compiler.resumable_expression(node.discriminant)
    inner, enter = block_scope(compiler, node.declarations)
    tests = [(index, inner.resumable_expression(case.test)) for index, case in enumerate(node.cases) if case.test]
    default = next((index for index, case in enumerate(node.cases) if case.test is None), len(node.cases))
    bodies = [resumable_statement_list(inner, case.statements) for case in node.cases]

    def proceed(scope: Scope) -> Steps[Completion | None]:
        value = yield from discriminant(scope)
        scope, start = enter(scope) if enter else scope, default
        for index, test in tests:
            if is_strictly_equal(value, (yield from test(scope))):
                start = index
                break
        for body in bodies[start:]:
            if completion := (yield from body(scope)):
                return after_breakable(completion)
        return None

    return proceed


@compiles(ir.Labelled, resumable=True)
def labelled(compiler: Compiler, node: ir.Labelled) -> Resumable[Completion | None]:
    inner = compiler.inside(compiler.layout)
    inner.labels = compiler.labels | {node.label}
    body = inner.resumable_statement(node.body)

    def proceed(scope: Scope) -> Steps[Completion | None]:
        completion = yield from body(scope)
        return None if completion == Completion("break", node.label) else completion

    return proceed


@compiles(ir.With, resumable=True)
def with_(compiler: Compiler, node: ir.With) -> Resumable[Completion | None]:
    target = compiler.resumable_expression(node.object)
    layout = Layout(compiler.layout)
    slot = layout.object_slot = layout.reserve()
    body = compiler.inside(layout).resumable_statement(node.body)

    def proceed(outer: Scope) -> Steps[Completion | None]:
        scope = outer.enter(layout)
        scope.values[slot] = to_object(outer.context.realm, (yield from target(outer)))
        return (yield from body(scope))

    return proceed
