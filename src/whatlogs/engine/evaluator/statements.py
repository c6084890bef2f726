"""Simple statements, blocks and `if`."""

from __future__ import annotations

from whatlogs.engine.core import Throw
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import (
    LOCATABLE,
    Compiler,
    Completion,
    Execute,
    Resumable,
    compiles,
    finish,
    located,
)
from whatlogs.engine.evaluator.declarations import block_scope
from whatlogs.engine.evaluator.expressions import condition
from whatlogs.engine.evaluator.functions import named_expression
from whatlogs.engine.evaluator.patterns import pattern_binder
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir


def statement_list(compiler: Compiler, nodes: list[ir.Statement]) -> Execute:
    steps = [compiler.statement(node) for node in nodes]

    def execute(scope: Scope) -> Completion | None:
        for step in steps:
            try:
                if completion := step(scope):
                    return completion
            except LOCATABLE as error:
                located(error, nodes[steps.index(step)].span)
                raise
        return None

    return execute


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
    execute = statement_list(inner, node.statements)
    return (lambda scope: execute(enter(scope))) if enter else execute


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
        initialise = variables.initialiser(compiler, target)
        return lambda scope: initialise(scope, value(scope))
    assert not isinstance(target, ir.Expression)
    bind = pattern_binder(compiler, target, initialise=True, source=node.value)
    return lambda scope: finish(bind(scope, value(scope)))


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
        return Completion("return", result)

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
    test, then = condition(compiler, node.test), compiler.statement(node.then)
    if node.otherwise is None:
        return lambda scope: then(scope) if test(scope) else None
    otherwise = compiler.statement(node.otherwise)
    return lambda scope: then(scope) if test(scope) else otherwise(scope)


@compiles(ir.If, resumable=True)
def resumable_if(compiler: Compiler, node: ir.If) -> Resumable[Completion | None]:
    test, then = compiler.resumable_expression(node.test), compiler.resumable_statement(node.then)
    otherwise = compiler.resumable_statement(node.otherwise) if node.otherwise else None

    def proceed(scope: Scope) -> Steps[Completion | None]:
        branch = then if to_boolean((yield from test(scope))) else otherwise
        return (yield from branch(scope)) if branch else None

    return proceed
