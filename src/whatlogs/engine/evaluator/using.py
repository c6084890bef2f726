"""`using` and `await using`."""

from __future__ import annotations

from whatlogs.engine.core import Throw
from whatlogs.engine.core.coroutines import ForcedReturn, Steps
from whatlogs.engine.core.disposal import Resources
from whatlogs.engine.evaluator.compiler import LOCATABLE, Compiler, Completion, Resumable, located
from whatlogs.engine.evaluator.scopes import Kind, Scope
from whatlogs.engine.evaluator.suspension import rest_after
from whatlogs.frontend import ir


def disposal_scope(compiler: Compiler, node: ir.DisposalScope) -> Resumable[Completion | None]:
    variables = compiler.layout.variables
    for name in (each.name.name for each in node.statements if isinstance(each, ir.Using)):
        variables[name] = variables[name]._replace(kind=Kind.USING)
    steps = [
        (each, compiler.resumable_expression(each.name))
        if isinstance(each, ir.Using)
        else (each, compiler.resumable_statement(each))
        for each in node.statements
    ]
    rest = rest_after(compiler, node.span) if compiler.suspends(node) else None

    def run_statements(scope: Scope, resources: Resources) -> Steps[Completion | None]:
        for statement, step in steps:
            try:
                result = yield from step(scope)
                if isinstance(result, Completion):
                    return result
                if isinstance(statement, ir.Using):
                    scope.context.realm.world.site = statement.span
                    resources.use(result, is_async=statement.is_async)
            except LOCATABLE as error:
                located(error, statement.span)
                raise
        return None

    def proceed(scope: Scope) -> Steps[Completion | None]:
        resources = Resources(scope.context.realm)
        # Not Python's `finally`, which would also run when a suspended generator is collected.
        try:
            completion = yield from run_statements(scope, resources)
        except (Throw, ForcedReturn) as ending:
            yield from resources.dispose(ending if isinstance(ending, Throw) else None, rest)
            raise
        yield from resources.dispose(None, rest)
        return completion

    return proceed
