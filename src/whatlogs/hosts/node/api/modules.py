"""Node's loader: what `require` and `import` find, and the errors that they give."""

from __future__ import annotations

import posixpath
from functools import partial
from typing import Literal
from urllib.parse import quote, unquote

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty, LazyProperty, UnmodelledProperty
from whatlogs.engine.evaluator.module_bindings import Namespace
from whatlogs.engine.evaluator.module_evaluation import Status
from whatlogs.engine.evaluator.module_records import Module, ObjectModule
from whatlogs.hosts.modules.registry import Registry
from whatlogs.hosts.node.api.arguments import coded_error, require_string
from whatlogs.hosts.node.api.commonjs_exports import CommonJSModule, lex_exports
from whatlogs.hosts.node.api.commonjs_parts import builtin_exports, mark_unmodelled, note_paths
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.fs.disk import Disk
from whatlogs.hosts.node.api.machine import own_path, read_machine, this_machine
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source


class Modules(Registry):
    def __init__(self, realm: Realm) -> None:
        super().__init__(realm, node_host(realm).puzzle)
        self.main: JSObject | None = None  # `require.main`
        self.entry_source = self.puzzle.source
        self._host = node_host(realm)
        self._builtins: dict[JSObject, Module] = {}
        self._metas: dict[Source, JSObject] = {}
        self._required: dict[Module, Value] = {}
        self._parents: dict[JSObject, JSObject] = {}

    def filename(self, source: Source) -> str:
        machine = this_machine(self.realm)
        if source is self.puzzle.source:
            return own_path(self.realm, machine)
        return posixpath.normpath(f"{machine.folder}/{self.name_of(source)}")

    def _path(self, source: Source, expression: str) -> str:
        """The file's name, where the puzzle sees it."""
        read_machine(self.realm, expression)
        return self.filename(source)

    def find(self, specifier: str, importer: Source, kind: Literal["import", "require"]) -> Source | None:
        folder, disk = this_machine(self.realm).folder, self._host.state(Disk)

        def written(name: str) -> str | None:
            entry = disk.look(name) if disk.holds(name) else None
            return entry.data.decode(errors="replace") if entry and not (entry.is_given or entry.is_folder) else None

        return self.puzzle.files.find(specifier, importer, kind=kind, is_browser=False, folder=folder, written=written)

    # CommonJS

    def require(self, specifier: str, importer: Source, parent: JSObject | None) -> Value:
        if exports := builtin_exports(self.realm, specifier, f"require('{specifier}')"):
            return exports
        source = self._resolve(specifier, importer, parent)
        if self.puzzle.files.format_of(source) == "module":
            return self._require_module(specifier, source)
        return self.commonjs.load(source, parent)

    def _resolve(self, specifier: str, importer: Source, parent: JSObject | None) -> Source:
        if source := self.find(specifier, importer, "require"):
            return source
        message, stack = f"Cannot find module '{specifier}'", []
        while parent and not self._host.version.legacy_errors:
            stack.append(to_string(parent.get("filename")))
            parent = self._parents.get(parent)
        error = self.realm.new_error("Error", "\n- ".join([f"{message}\nRequire stack:", *stack]) if stack else message)
        error.slots["code"] = "MODULE_NOT_FOUND"
        if stack:
            error.slots["requireStack"] = self.realm.new_array([*stack])
        raise Throw(error)

    def _require_module(self, specifier: str, source: Source) -> Value:
        if not self.realm.runtime.profile.has_modules:
            raise not_modelled(f"require('{specifier}')")
        self._host.version.refuse_unmodelled("require('*.mjs')")
        module = self.of_file(source)
        if self.evaluation.status(module) is Status.EVALUATING:
            message = f"Cannot require() ES Module {self._path(source, 'require()')} in a cycle."
            raise coded_error(self.realm, "Error", "ERR_REQUIRE_CYCLE_MODULE", message)
        if any(each.has_await for each in module.graph()):
            message = (
                "require() cannot be used on an ESM graph with top-level await. Use import() instead. "
                "To see where the top-level await comes from, use --experimental-print-required-tla."
            )
            raise coded_error(self.realm, "Error", "ERR_REQUIRE_ASYNC_MODULE", message)
        namespace = self.run_now(module)
        if namespace.has_property("module.exports"):
            return namespace.get("module.exports")
        if not namespace.has_property("default") or namespace.has_property("__esModule"):
            return namespace
        exports = {key: slot for key, slot in namespace.slots.items() if isinstance(key, str)}
        return self._required.setdefault(module, Namespace().fill({**exports, "__esModule": True}))

    def adopt_main(self, module: JSObject, source: Source) -> None:
        """Takes in the main file's `module`, which was made before any other file was asked for."""
        if self.main is None:
            self.main = self.commonjs.cache.slots[self.filename(source)] = module

    def furnish(self, module: JSObject, require: JSObject, source: Source, parent: JSObject | None) -> None:
        path = LazyProperty(partial(self._path, source, "module.filename"), enumerable=True)
        module.slots.update({"id": path, "filename": path, "parent": DataProperty(parent), "require": require})
        mark_unmodelled(module, "module", "path children paths constructor")
        require.slots.update({"main": self.main, "cache": self.commonjs.cache})
        require.slots["resolve"] = self.resolver(source, module)
        mark_unmodelled(require, "require", "extensions")
        if parent:
            self._parents[module] = parent
        if not source.library:
            note_paths(self.realm, source)

    def create_require(self, place: Value) -> JSObject:
        path = unquote(to_string(place).removeprefix("file://"))
        sources = (*self._metas, self.entry_source, *self.puzzle.files.loaded)
        if not (source := next((each for each in sources if self.filename(each) == path), None)):
            raise not_modelled(f"createRequire('{path}')")
        module = self.realm.new_object()
        require = self.commonjs.new_require(source, module)
        self.furnish(module, require, source, None)
        return require

    def resolver(self, source: Source, module: JSObject) -> JSObject:
        def resolve(realm: Realm, this: Value, request: Value) -> Value:
            specifier = require_string(realm, request, "request")
            if builtin_exports(realm, specifier, f"require.resolve('{specifier}')"):
                return specifier
            return self._path(self._resolve(specifier, source, module), "require.resolve()")

        return NativeFunction(self.realm, resolve, "resolve")

    # ES modules

    def imported(self, specifier: str, importer: Source, *, is_json: bool = False) -> Module:
        if exports := builtin_exports(self.realm, specifier, f"import '{specifier}'"):
            if exports not in self._builtins:
                self._builtins[exports] = ObjectModule(self.realm, exports, exports)
            return self._builtins[exports]
        if not (source := self.find(specifier, importer, "import")):
            origin = self._path(importer, "import.meta.url")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(origin), specifier))
            message = f"Cannot find module '{path}' imported from {origin}"
            raise coded_error(self.realm, "Error", "ERR_MODULE_NOT_FOUND", message)
        if not is_json and self.puzzle.files.declared_format(source) == "json":
            message = (
                f'Module "{_url(self._path(source, "import.meta.url"))}" needs an import attribute of "type: json"'
            )
            raise coded_error(self.realm, "TypeError", "ERR_IMPORT_ATTRIBUTE_MISSING", message)
        return self.of_file(source)

    def is_commonjs(self, source: Source) -> bool:
        return self.puzzle.files.format_of(source) == "commonjs"

    def of_commonjs(self, source: Source) -> Module:
        self._host.version.refuse_unmodelled("import '*.cjs'")
        names, files = [], [source]
        for file in files:
            own, specifiers = lex_exports(file)
            names += own
            found = (self.find(each, file, "require") for each in specifiers if each.startswith("."))
            files += [each for each in found if each and each not in files]
        return CommonJSModule(self.realm, names, partial(self.commonjs.load, source, None))

    def import_dynamically(self, specifier: Value, importer: Source, *, is_json: bool) -> Promise:
        realm, loader = self.realm, self._host.version.import_rounds
        if not realm.runtime.profile.has_modules:
            raise not_modelled("import()")
        self._host.version.refuse_unmodelled("import()")
        promise = Promise(realm, "import()")

        def after(rounds: int, error: Throw | None) -> None:
            def settle() -> None:
                promise.reject(error.value(realm)) if error else promise.resolve(module.namespace())

            self._host.drain.after_rounds(rounds, "import()", settle)

        def evaluate() -> None:
            try:
                module.link()
            except Throw as thrown:
                return after(loader.to_fail, thrown)
            is_over = self.evaluation.status(module) is Status.EVALUATED
            awaits = not is_over and any(each.has_await for each in module.graph())
            done = partial(after, loader.to_settle_after_await if awaits else loader.to_settle)
            return self.evaluation.evaluate(module, done, ModuleRule.DYNAMIC_IMPORT_COMES_LATER)

        try:
            module = self.imported(to_string(specifier), importer, is_json=is_json)
        except Throw as thrown:
            after(loader.to_fail, thrown)
        else:
            rounds = loader.if_linked if module.is_linked else loader.to_link + loader.per_level * _depth(module)
            self._host.drain.after_rounds(rounds, "import()", evaluate)
        return promise

    def meta(self, source: Source) -> JSObject:
        def place(key: str) -> str:
            path = self._path(source, f"import.meta.{key}")
            return {"dirname": posixpath.dirname(path), "filename": path, "url": _url(path)}[key]

        self._host.version.refuse_unmodelled("import.meta")
        if source not in self._metas:
            self._metas[source] = meta = JSObject(None)
            for key in ("dirname", "filename", "main", "resolve", "url"):
                meta.slots[key] = LazyProperty(partial(place, key), enumerable=True)
            meta.slots["main"] = source is self.entry_source
            meta.slots["resolve"] = UnmodelledProperty("import.meta.resolve", enumerable=True)
        return self._metas[source]


def _depth(module: Module) -> int:
    """How many levels of imports lie below a module."""
    seen, level, depth = {module}, [module], 0
    while below := [each for one in level for each in one.requested.values() if each not in seen]:
        seen.update(below)
        level, depth = below, depth + 1
    return depth


def _url(path: str) -> str:
    return "file://" + quote(path, safe="/!$&'()*+,:;=@", errors="replace")
