"""Scripts, CommonJS modules and ES modules."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from whatlogs.engine.core import Promise, Realm, Value
from whatlogs.engine.core.coroutines import Coroutine, start_async
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.core.libraries import loading_a_library
from whatlogs.engine.core.values import MISSING, Arguments
from whatlogs.engine.evaluator.arguments import ArgumentsObject
from whatlogs.engine.evaluator.bodies import plain_body, resumable_body
from whatlogs.engine.evaluator.compiler import Compiler, located
from whatlogs.engine.evaluator.declarations import hoist
from whatlogs.engine.evaluator.editions import check_edition
from whatlogs.engine.evaluator.functions import FunctionCode, ScriptFunction
from whatlogs.engine.evaluator.global_declarations import SlotBinding, declare_globals
from whatlogs.engine.evaluator.scopes import Kind, Layout, Scope, Variable, new_context, new_scope
from whatlogs.frontend import EvalContext, ir
from whatlogs.model.notices import Refusal

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.watching import Watcher

TOP_LEVEL = "<module>"  # what the trace calls a module that awaits


class CompiledProgram:
    """Run it by the method that suits its goal."""

    def __init__(self, program: ir.Program, watcher: Watcher | None = None, *, at_console: bool = False) -> None:
        """`at_console` says that a later input may declare its globals again."""
        self.program = program
        body, goal = program.body, program.goal
        self._layout = layout = Layout(None, holds_vars=goal is not ir.Goal.SCRIPT)
        allows = EvalContext(strict=program.strict, in_function=goal is ir.Goal.COMMONJS)
        compiler = Compiler(layout, body, allows, can_suspend=program.has_await)
        if watcher:
            watcher.program(program)
            compiler.watcher = watcher
        if goal is ir.Goal.SCRIPT:
            for name, constant in body.declarations.lexical.items() if not at_console else ():
                layout.own_globals[name] = Variable(layout.reserve(MISSING), Kind.CONST if constant else Kind.LET)
            self._global_functions = [FunctionCode(compiler, node) for node in body.declarations.functions]
        else:
            wrapper = (*ir.COMMONJS_PARAMETERS, "arguments") if goal is ir.Goal.COMMONJS else ()
            for name in (*wrapper, *body.var_names):
                layout.declare_var(name)
            for name in (name for statement in program.imports for name in statement.names):
                layout.declare(name, Kind.CONST)
            if program.has_direct_eval and not program.strict:
                layout.object_slot = layout.reserve()
            self._make_functions = hoist(compiler, body.declarations)
        if program.has_await:
            self._proceed = resumable_body(compiler)
        else:
            self._execute = plain_body(compiler)

    def run_script(self, realm: Realm) -> None:
        check_edition(self.program, realm.engine)
        scope = new_scope(self._layout.template.copy(), None, new_context(realm, realm.global_object))
        functions = {code.node.name: ScriptFunction(code, scope, code.node.name) for code in self._global_functions}
        body = self.program.body
        declare_globals(realm, body.declarations.lexical, body.var_names, functions, deletable=False)
        for name, variable in self._layout.own_globals.items():
            realm.global_bindings[name] = SlotBinding(scope.values, variable)
        self._run(scope)

    def run_commonjs(self, realm: Realm, this: Value, arguments: Arguments) -> None:
        check_edition(self.program, realm.engine)
        values = (*arguments, ArgumentsObject(realm, arguments, None))
        self._run(self._enter(realm, this, enumerate(values)))

    def module_scope(self, realm: Realm) -> Scope:
        """The variables of an ES module before it runs: only its functions have their values."""
        check_edition(self.program, realm.engine)
        return self._enter(realm, None, ())

    def slot_of(self, name: str) -> int:
        return self._layout.variables[name].slot

    def run_module(self, scope: Scope) -> Promise | None:
        """Gives a promise only if the module has a top-level await."""
        if self.program.has_await:
            return start_async(Coroutine(scope.context.realm, self._proceed(scope), TOP_LEVEL), "module")
        self._run(scope)
        return None

    def _enter(self, realm: Realm, this: Value, given: Iterable[tuple[int, Value]]) -> Scope:
        scope = new_scope(self._layout.template.copy(), None, new_context(realm, this))
        for slot, value in given:
            scope.values[slot] = value
        if self._make_functions:
            self._make_functions(scope)
        return scope

    def _run(self, scope: Scope) -> None:
        realm = scope.context.realm
        realm.agent.depth += 1
        try:
            with loading_a_library(realm) if self.program.body.span.source.library else nullcontext():
                self._execute(scope)
        finally:
            realm.agent.depth -= 1


def imported_values(realm: Realm, statement: ir.Import) -> Iterable[tuple[str, Value]]:
    """Each local name of an import at the console, with its value."""
    try:
        namespace = realm.host.import_module(statement.specifier)
        for local, exported in statement.names.items():
            if exported != "*" and not namespace.has_property(exported):
                module = f"The requested module '{statement.specifier}'"
                raise located(syntax_error(f"{module} does not provide an export named '{exported}'"), statement.span)
            yield local, namespace if exported == "*" else namespace.get(exported)
    except Refusal as refusal:
        located(refusal, statement.span)
        raise
