"""Simple statements, blocks and `if`."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import (
    LOCATABLE,
    Compiler,
    Completion,
    Evaluate,
    Execute,
    Resumable,
    compiles,
    finish,
    located,
)
from whatlogs.engine.evaluator.declarations import block_scope, has_scope
from whatlogs.engine.evaluator.expressions import condition
from whatlogs.engine.evaluator.functions import named_expression
from whatlogs.engine.evaluator.patterns import pattern_binder
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir
from whatlogs.model.source import Span

NEVER_COMPLETE = (ir.ExpressionStatement, ir.VariableDeclaration)


def _step(compiler: Compiler, node: ir.Statement) -> tuple[Execute, bool, Span]:
    """A statement's closure, whether its result is a completion, and its place. An expression needs no wrapper."""
    if type(node) is ir.ExpressionStatement and not compiler.watcher and not compiler.completion:
        return cast(Execute, compiler.expression(node.expression)), False, node.span
    return compiler.statement(node), type(node) not in NEVER_COMPLETE, node.span


def lone_step(compiler: Compiler, node: ir.Statement) -> tuple[Execute, bool, Span | None]:
    """As `_step`, for the body of a loop or an `if`. The place is given only if the caller must locate its errors."""
    if type(node) is ir.Block and len(node.statements) == 1 and not (has_scope(node.declarations) or compiler.watcher):
        return _step(compiler.inside(compiler.layout), node.statements[0])
    return *_step(compiler, node)[:2], None


def statement_list(
    compiler: Compiler, nodes: list[ir.Statement], enter: Callable[[Scope], Scope] | None = None
) -> Execute:
    steps = [_step(compiler, node) for node in nodes]

    def execute(scope: Scope) -> Completion | None:
        if enter:
            scope = enter(scope)
        for step, completes, span in steps:
            try:
                if not completes:
                    step(scope)
                elif completion := step(scope):
                    return completion
            except LOCATABLE as error:
                located(error, span)
                raise
        return None

    return execute


def returning_list(compiler: Compiler, nodes: list[ir.Statement]) -> Evaluate:
    """The statements of a body, which give what it returns. A final `return` needs no `Completion`."""
    last = nodes[-1] if nodes and not compiler.watcher else None
    returned = last.argument if isinstance(last, ir.Return) else None
    steps = [_step(compiler, node) for node in (nodes[:-1] if returned else nodes)]
    result = compiler.expression(returned) if returned else None
    if result and not steps:
        return result
    if 0 < len(steps) <= 2 and not any(completes for _, completes, _ in steps):
        return _short_body([(step, span) for step, _, span in steps], result, nodes[-1].span)

    def evaluate(scope: Scope) -> Value:
        for step, completes, span in steps:
            try:
                if not completes:
                    step(scope)
                elif completion := step(scope):
                    return completion.value
            except LOCATABLE as error:
                located(error, span)
                raise
        try:
            return result(scope) if result else None
        except LOCATABLE as error:
            located(error, nodes[-1].span)
            raise

    return evaluate


def _short_body(steps: list[tuple[Execute, Span]], result: Evaluate | None, result_span: Span) -> Evaluate:
    """One or two simple statements and perhaps a `return`, as most functions have. These need no loop."""
    (first, first_span), (second, second_span) = steps[0], steps[1] if steps[1:] else (None, None)

    def evaluate(scope: Scope) -> Value:
        span: Span | None = first_span
        try:
            first(scope)
            if second:
                span = second_span
                second(scope)
            span = result_span
            return result(scope) if result else None
        except LOCATABLE as error:
            located(error, span)
            raise

    return evaluate


def resumable_statement_list(compiler: Compiler, nodes: list[ir.Statement]) -> Resumable[Completion | None]:
    steps = [(compiler.resumable_statement(node), node.span) for node in nodes]

    def proceed(scope: Scope) -> Steps[Completion | None]:
        for step, span in steps:
            try:
                if completion := (yield from step(scope)):
                    return completion
            except LOCATABLE as error:
                located(error, span)
                raise
        return None

    return proceed


@compiles(ir.Block)
def block(compiler: Compiler, node: ir.Block) -> Execute:
    inner, enter = block_scope(compiler, node.declarations)
    return statement_list(inner, node.statements, enter)


@compiles(ir.Block, resumable=True)
def resumable_block(compiler: Compiler, node: ir.Block) -> Resumable[Completion | None]:
    inner, enter = block_scope(compiler, node.declarations)
    proceed = resumable_statement_list(inner, node.statements)
    return (lambda scope: proceed(enter(scope))) if enter else proceed


@compiles(ir.ExpressionStatement)
def expression_statement(compiler: Compiler, node: ir.ExpressionStatement) -> Execute:
    kept = compiler.completion
    return _discarding(compiler, ir.Assign(node.span, "", kept, node.expression) if kept else node.expression)


def _discarding(compiler: Compiler, node: ir.Expression) -> Execute:
    evaluate = compiler.expression(node)

    def execute(scope: Scope) -> None:
        evaluate(scope)

    return execute


@compiles(ir.VariableDeclaration)
def variable_declaration(compiler: Compiler, node: ir.VariableDeclaration) -> Execute:
    target = node.target
    if node.kind == "var":
        return _discarding(compiler, ir.Assign(node.span, "", target, node.value) if node.value else ir.Null(node.span))
    value = named_expression(compiler, node.value, target) if node.value else lambda scope: None
    if isinstance(target, ir.Identifier):
        if place := variables.nearby_slot(compiler, target, farthest=0):
            return _initialising(place[1], value)
        initialise = variables.initialiser(compiler, target)
        return lambda scope: initialise(scope, value(scope))
    assert not isinstance(target, ir.Expression)
    bind = pattern_binder(compiler, target, initialise=True, source=node.value)
    return lambda scope: finish(bind(scope, value(scope)))


def _initialising(slot: int, value: Evaluate) -> Execute:
    def execute(scope: Scope) -> None:
        scope.values[slot] = value(scope)

    return execute


@compiles(ir.CopyFunctionOut)
def copy_function_out(compiler: Compiler, node: ir.CopyFunctionOut) -> Execute:
    """https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics"""
    name = ir.Identifier(node.span, node.name)
    chain = compiler.layout.chain()
    hops = next(hops for hops, layout in enumerate(chain) if layout.holds_vars or layout.parent is None)
    read = compiler.expression(name)
    assign = compiler.inside(chain[hops])
    find, write = variables.holder_finder(assign, node.name), variables.static_writer(assign, name)

    def execute(scope: Scope) -> None:
        function = read(scope)
        for _ in range(hops):
            scope = scope.parent
        if find and (holder := find(scope)):
            holder.set(node.name, function, holder)
        else:
            write(scope, function)

    return execute


@compiles(ir.Return)
def return_(compiler: Compiler, node: ir.Return) -> Execute:
    value = compiler.expression(node.argument) if node.argument else lambda scope: None

    def execute(scope: Scope) -> Completion:
        result = value(scope)
        scope.context.realm.world.site = node.span
        return tuple.__new__(Completion, ("return", result))  # twice as quick as calling the class

    return execute


@compiles(ir.Break, ir.Continue)
def jump(compiler: Compiler, node: ir.Break | ir.Continue) -> Execute:
    completion = Completion("break" if isinstance(node, ir.Break) else "continue", node.label)
    return lambda scope: completion


@compiles(ir.Throw)
def throw(compiler: Compiler, node: ir.Throw) -> Execute:
    value = compiler.expression(node.argument)

    def execute(scope: Scope) -> None:
        raise located(Throw(value(scope)), node.span)

    return execute


@compiles(ir.If)
def if_(compiler: Compiler, node: ir.If) -> Execute:
    test, (then, completes, span) = condition(compiler, node.test), lone_step(compiler, node.then)
    otherwise = compiler.statement(node.otherwise) if node.otherwise else None

    def execute(scope: Scope) -> Completion | None:
        if not test(scope):
            return otherwise(scope) if otherwise else None
        try:
            completion = then(scope)
        except LOCATABLE as error:
            located(error, span)
            raise
        return completion if completes else None

    return execute


@compiles(ir.If, resumable=True)
def resumable_if(compiler: Compiler, node: ir.If) -> Resumable[Completion | None]:
    test, then = compiler.resumable_expression(node.test), compiler.resumable_statement(node.then)
    otherwise = compiler.resumable_statement(node.otherwise) if node.otherwise else None

    def proceed(scope: Scope) -> Steps[Completion | None]:
        branch = then if to_boolean((yield from test(scope))) else otherwise
        return (yield from branch(scope)) if branch else None

    return proceed
