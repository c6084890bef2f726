"""Nodes that only the evaluator makes, to hold values while a function is suspended."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Value
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles
from whatlogs.engine.evaluator.scopes import Layout, Scope, slot_writer, values_at
from whatlogs.frontend import ir


class Temporary(ir.Expression):
    layout: Layout
    slot: int
    origin: tuple[ir.Expression]  # for error messages; wrapped so that it is no child


class MethodValue(ir.Expression):
    """A callee that has already been read from `this`."""

    function: Temporary
    this: ir.Expression


def new_temporary(compiler: Compiler, origin: ir.Expression) -> Temporary:
    layout = compiler.layout
    return Temporary(origin.span, layout, layout.reserve(), (origin,))


@compiles(Temporary)
def temporary_reader(compiler: Compiler, node: Temporary) -> Evaluate:
    values, slot = values_at(compiler.layout.chain().index(node.layout)), node.slot

    def read(scope: Scope) -> Value:
        value = values(scope)[slot]
        assert value is not MISSING
        return value

    return read


def temporary_writer(compiler: Compiler, node: Temporary) -> Callable[[Scope, Value], None]:
    write = slot_writer(compiler.layout.chain().index(node.layout), node.slot)
    return compiler.watcher.temporary(node, write) if compiler.watcher else write
