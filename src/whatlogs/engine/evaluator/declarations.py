"""Hoisting: gives a scope's declarations their slots, and makes its functions when it is entered."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.evaluator.compiler import Compiler
from whatlogs.engine.evaluator.functions import FunctionCode, ScriptFunction
from whatlogs.engine.evaluator.scopes import Kind, Layout, Scope
from whatlogs.frontend import ir


def declare_lexical(layout: Layout, declarations: ir.Declarations) -> None:
    for name, constant in declarations.lexical.items():
        layout.declare(name, Kind.CONST if constant else Kind.LET)


def hoist(compiler: Compiler, declarations: ir.Declarations) -> Callable[[Scope], None] | None:
    """Declares them in the compiler's own layout. Gives what makes the functions, if there are any."""
    layout = compiler.layout
    declare_lexical(layout, declarations)
    functions = [(layout.declare_var(node.name), FunctionCode(compiler, node)) for node in declarations.functions]

    def make_functions(scope: Scope) -> None:
        for slot, code in functions:
            scope.values[slot] = ScriptFunction(code, scope, code.node.name)

    return make_functions if functions else None


def has_scope(declarations: ir.Declarations) -> bool:
    return bool(declarations.lexical or declarations.functions)


def block_scope(compiler: Compiler, declarations: ir.Declarations) -> tuple[Compiler, Callable[[Scope], Scope] | None]:
    """The compiler for a block's inside, and what enters it. A block that declares nothing has no scope."""
    if not has_scope(declarations):
        return compiler.inside(compiler.layout), None
    layout = Layout(compiler.layout)
    inner = compiler.inside(layout)
    make_functions, template = hoist(inner, declarations), layout.template

    def enter(outer: Scope) -> Scope:
        scope = Scope()
        scope.values, scope.parent, scope.context = template.copy(), outer, outer.context
        if make_functions:
            make_functions(scope)
        return scope

    return inner, enter
