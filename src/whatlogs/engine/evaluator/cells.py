"""Inputs to the console, compiled statement by statement. All their top-level names are global."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache

from whatlogs.engine.core import JSObject, Realm, Unknown, Value
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.realm import GlobalBinding
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.evaluator.compiler import Compiler
from whatlogs.engine.evaluator.editions import all_nodes, check_edition
from whatlogs.engine.evaluator.functions import FunctionCode, ScriptFunction
from whatlogs.engine.evaluator.global_declarations import declare_globals, make_room
from whatlogs.engine.evaluator.probes import add_probes
from whatlogs.engine.evaluator.programs import imported_values
from whatlogs.engine.evaluator.scopes import Layout, Scope, new_context, new_scope
from whatlogs.engine.evaluator.statements import resumable_statement_list
from whatlogs.frontend import EvalContext, ir
from whatlogs.frontend.cells import Unreadable, read_cell
from whatlogs.frontend.chunks import names_written
from whatlogs.model.notices import EarlyError, Notice
from whatlogs.model.profile.engine import Engine
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.model.transcript import Cell


class Names(NamedTuple):
    """The names in a statement, with those in its functions. Local ones count too, which errs on the side of doubt."""

    declared: set[str]
    assigned: set[str]
    read: set[str]
    handled: set[str]  # their objects may be changed: by an assignment to a member, or by a call
    local: set[str]  # declared somewhere inside it


class Statement:
    """One top-level statement."""

    def __init__(self, read: ir.Program | Unreadable, cell: Cell) -> None:
        self.span: Span = read.span
        self.program = read if isinstance(read, ir.Program) else None
        self._fault = read.why if isinstance(read, Unreadable) else None
        if program := self.program:
            if cell.probes or any(word in self.span.text for word in ("catch", "async", "Promise")):
                add_probes(program.body, cell.probes)
            self._layout = Layout(None)
            allows = EvalContext(strict=program.strict)
            compiler = Compiler(self._layout, program.body, allows, can_suspend=program.has_await)
            self.functions = [FunctionCode(compiler, node) for node in program.body.declarations.functions]
            self._proceed = resumable_statement_list(compiler, program.body.statements)

    def fault(self, engine: Engine) -> Notice | None:
        """Why it cannot be run at all."""
        try:
            if self.program:
                check_edition(self.program, engine)
        except EarlyError as error:
            return error.notice
        return self._fault

    def scope(self, realm: Realm, this: Value) -> Scope:
        return new_scope(self._layout.template.copy(), None, new_context(realm, this))

    def run(self, realm: Realm, this: Value) -> Steps[object]:
        assert self.program
        for statement in self.program.imports:
            for name, value in imported_values(realm, statement):
                realm.global_bindings[name].value = value
        return (yield from self._proceed(self.scope(realm, this)))

    @cached_property
    def names(self) -> Names:
        if self.program is None:
            return Names(names_written(self.span), set(), set(), set(), set())
        body = self.program.body
        declared = {*_lexical(self.program), *body.var_names, *(each.name for each in body.declarations.functions)}
        names, overwritten = Names(declared, set(), set(), set(), set()), set()
        for node in all_nodes(body):
            match node:
                case ir.Assign(target=target) | ir.Update(target=target) | ir.ForEach(target=target):
                    names.assigned.update(ir.bound_names(target))
                    names.handled.update(_roots([target]))
                    if isinstance(node, ir.Assign) and not node.operator:
                        overwritten.add(target)
                case ir.VariableDeclaration(target=target):
                    overwritten.add(target)
                    names.local.update(set(ir.bound_names(target)) - declared)
                case ir.Function(parameters=parameters):
                    names.local.update(name for each in parameters for name in ir.bound_names(each.target))
                case ir.Call(callee=ir.Member(object=ir.Identifier(name="console")) | ir.Identifier(name="alert")):
                    pass
                case ir.Call() | ir.New():
                    names.handled.update(_roots([node.callee, *node.arguments]))
                case ir.Identifier() if node not in overwritten:
                    names.read.add(node.name)
        return names


class CompiledPart(NamedTuple):
    is_module: bool
    statements: list[Statement]


@lru_cache(maxsize=256)  # a snippet is run again for each later one that continues it
def compile_cell(cell: Cell, *, strict: bool, is_module: bool) -> list[CompiledPart]:
    compiled = []
    for part in read_cell(cell, strict=strict, is_module=is_module):
        statements = [Statement(each, cell) for each in part.statements]
        statements.sort(key=lambda each: not (each.program and each.program.imports))  # imports are hoisted
        compiled.append(CompiledPart(part.is_module, statements))
    return compiled


def _lexical(program: ir.Program) -> dict[str, bool]:
    return program.body.declarations.lexical | {name: True for each in program.imports for name in each.names}


def _roots(nodes: Iterable[ir.Node]) -> Iterable[str]:
    for node in nodes:
        while isinstance(node, ir.Member):
            node = node.object
        if isinstance(node, ir.Identifier):
            yield node.name


def hoist(realm: Realm, statement: Statement, this: Value, *, on_global_object: bool) -> set[str]:
    """Declares its names, and gives them. Only a browser's script puts a `var` or a function on the global object."""
    assert statement.program
    lexical, var_names = _lexical(statement.program), statement.program.body.var_names
    scope, bindings = statement.scope(realm, this), realm.global_bindings
    functions = {code.node.name: ScriptFunction(code, scope, code.node.name) for code in statement.functions}
    make_room(realm, lexical)
    bindings.update((name, GlobalBinding(MISSING, constant)) for name, constant in lexical.items())
    if on_global_object:
        declare_globals(realm, {}, var_names, functions, deletable=False)
    else:
        for name in var_names:
            bindings.setdefault(name, GlobalBinding(None, constant=False)).constant = False
        bindings.update((name, GlobalBinding(function, constant=False)) for name, function in functions.items())
        realm.redeclarable.update(var_names, functions)
    return {*lexical, *var_names, *functions}


def holds_data(realm: Realm, name: str) -> bool:
    """Whether the program has given this global name an object that is not a function."""
    binding = realm.global_bindings.get(name)
    value = binding.value if binding else realm.global_object.slots.get(name)
    if type(value) is DataProperty and value.enumerable and value.writable and not value.configurable:  # a `var`
        value = value.value
    return isinstance(value, JSObject) and not value.is_callable


def make_unknown(realm: Realm, names: Iterable[str]) -> None:
    """From now on, a statement that uses the value of one of these names is refused."""
    for name in names:
        unknown = Unknown(name, printable=False)
        if binding := realm.global_bindings.get(name):
            binding.value = unknown
        else:
            realm.global_object.slots[name] = unknown
