"""Modules and their linking: https://tc39.es/ecma262/#sec-source-text-module-records"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.core.values import Missing
from whatlogs.engine.evaluator.compiler import LOCATABLE, located
from whatlogs.engine.evaluator.module_bindings import Binding, ExportProperty, Namespace, SharedSlots, constant
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.frontend import ir

Asked = set[tuple["Module", str]]  # the exports that one search has passed, so that a circle of them ends


class Ambiguous(Exception):
    """Two `export *` give different variables the same name."""


class Module:
    """What an `import` can name. As it stands, it has no exports and nothing to run."""

    name = ""  # of its file, if the trace is to show it
    has_await = False
    exports_anything = False  # a name that it lacks is undefined, as a bundler has it for CommonJS

    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        self.requested: dict[str, Module] = {}  # by specifier, in source order
        self.is_linked = False
        self._namespace: JSObject | None = None

    def exported_names(self, passed: set[Module]) -> Iterable[str]:
        return ()

    def resolve_export(self, name: str, asked: Asked) -> Binding | None:
        return None

    def bind_imports(self) -> None:
        return

    def execute(self) -> Promise | None:
        """Runs its body. Gives a promise only if it has a top-level await."""
        return None

    def missing_export(self, specifier: str, name: str) -> str:
        return f"The requested module '{specifier}' does not provide an export named '{name}'"

    def namespace(self) -> JSObject:
        if self._namespace is None:
            self._namespace = namespace = Namespace()  # before it is filled, since it may export itself
            found = {name: self._unambiguous(name) for name in self.exported_names(set())}
            namespace.fill({name: ExportProperty(name, binding) for name, binding in found.items() if binding})
        return self._namespace

    @cached_property
    def namespace_binding(self) -> Binding:
        return constant(self.namespace())

    def _unambiguous(self, name: str) -> Binding | None:
        try:
            return self.resolve_export(name, set())
        except Ambiguous:
            return None

    def graph(self) -> list[Module]:
        """This module and all that it imports, directly or not, each after its own imports."""
        seen, order = {self}, []

        def visit(module: Module) -> None:
            for each in module.requested.values():
                if each not in seen:
                    seen.add(each)
                    visit(each)
            order.append(module)

        visit(self)
        return order

    def link(self) -> None:
        unlinked = [module for module in self.graph() if not module.is_linked]
        for module in unlinked:
            module.bind_imports()
        for module in unlinked:
            module.is_linked = True


class ObjectModule(Module):
    """A module whose exports are ready: a built-in one, JSON, or a bundled package. Each is read only if imported."""

    def __init__(self, realm: Realm, exports: JSObject | None, default: Value) -> None:
        super().__init__(realm)
        slots = exports.slots if exports else {}
        named = {
            key: slots[key]
            for key in slots
            if isinstance(key, str) and exports and (own := exports.get_own_property(key)) and own.enumerable
        }
        self._namespace = Namespace().fill({**named, "default": default})
        self._bindings: dict[str, Binding] = {}

    def exported_names(self, passed: set[Module]) -> Iterable[str]:
        return [key for key in self.namespace().slots if isinstance(key, str)]

    def resolve_export(self, name: str, asked: Asked) -> Binding | None:
        if name not in self._bindings and name in self.namespace().slots:
            self._bindings[name] = constant(self.namespace().get(name))
        return self._bindings.get(name)


class SourceModule(Module):
    """An ES module."""

    def __init__(self, realm: Realm, compiled: CompiledProgram) -> None:
        super().__init__(realm)
        self.program = program = compiled.program
        self.has_await = program.has_await
        self._compiled = compiled
        self._scope = compiled.module_scope(realm)
        self._slots = SharedSlots(self._scope.values)
        self._values: list[Value | Missing] = self._slots if program.exports else self._scope.values
        self._scope.values = self._values
        self._exports = {each.name: each for each in program.exports if each.name is not None}
        self._stars = [each.specifier for each in program.exports if each.name is None and each.specifier]
        self._imports = {local: (each, name) for each in program.imports for local, name in each.names.items()}

    def load(self, find: Callable[[ir.Import], Module]) -> None:
        for request in self.program.imports:
            try:
                self.requested[request.specifier] = find(request)
            except LOCATABLE as error:
                located(error, request.span)
                raise

    def exported_names(self, passed: set[Module]) -> Iterable[str]:
        if self in passed:
            return ()
        passed.add(self)
        starred = [name for each in self._stars for name in self.requested[each].exported_names(passed)]
        return [*self._exports, *(name for name in starred if name != "default")]

    def resolve_export(self, name: str, asked: Asked) -> Binding | None:
        if (self, name) in asked:
            return None
        asked.add((self, name))
        if export := self._exports.get(name):
            if export.specifier is not None:
                return self._imported(export.specifier, export.local, asked)
            if export.local in self._imports:
                request, imported = self._imports[export.local]
                return self._imported(request.specifier, imported, asked)
            return Binding(self._slots, self._compiled.slot_of(export.local))
        stars = self._stars if name != "default" else ()
        found = [binding for each in stars if (binding := self.requested[each].resolve_export(name, asked))]
        if not all(binding.is_same(found[0]) for binding in found):
            raise Ambiguous
        return found[0] if found else None

    def _imported(self, specifier: str, name: str, asked: Asked) -> Binding | None:
        module = self.requested[specifier]
        if name == "*":
            return module.namespace_binding
        return module.resolve_export(name, asked) or (constant(None) if module.exports_anything else None)

    def bind_imports(self) -> None:
        for export in self._exports.values():
            if export.specifier is not None:
                self._required(export, export.specifier, export.local)
        for local, (request, name) in self._imports.items():
            self._required(request, request.specifier, name).share(self._values, self._compiled.slot_of(local))

    def _required(self, statement: ir.Node, specifier: str, name: str) -> Binding:
        try:
            if binding := self._imported(specifier, name, set()):
                return binding
            message = self.requested[specifier].missing_export(specifier, name)
        except Ambiguous:
            message = f"The requested module '{specifier}' contains conflicting star exports for name '{name}'"
        except LOCATABLE as error:
            located(error, statement.span)
            raise
        raise located(syntax_error(message), statement.span)

    def execute(self) -> Promise | None:
        return self._compiled.run_module(self._scope)


def with_place(thrown: Throw, realm: Realm) -> Throw:
    thrown.span = thrown.span or realm.world.site
    return thrown
