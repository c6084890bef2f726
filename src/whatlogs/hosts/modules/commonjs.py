"""Runs CommonJS files, each once: https://nodejs.org/api/modules.html"""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING

from whatlogs.engine.builtins import json_parse
from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.frontend.ir import Goal
from whatlogs.model.notices import Refusal
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source
from whatlogs.model.utf16 import to_units

if TYPE_CHECKING:
    from whatlogs.hosts.modules.registry import Registry


class CommonJS:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._realm = registry.realm
        self.cache = JSObject(None)  # `require.cache`: each file's `module`, by its absolute path

    def load(self, source: Source, parent: JSObject | None) -> Value:
        """The exports of a file, which runs now unless it has begun to before. `parent` is the `module` that asks."""
        registry, realm = self._registry, self._realm
        filename = registry.filename(source)
        if isinstance(cached := self.cache.get(filename), JSObject):
            return cached.get("exports")
        exports = realm.new_object()
        module = realm.new_object({"id": filename, "exports": exports, "loaded": False})
        require = self.new_require(source, module)
        registry.furnish(module, require, source, parent)
        self.cache.slots[filename] = module
        try:
            if registry.puzzle.files.declared_format(source) == "json":
                module.slots["exports"] = parse_json(realm, source)
            else:
                self._run(source, parent, (exports, require, module, filename, posixpath.dirname(filename)))
        except (Throw, Refusal):  # a cell goes on after either
            self.cache.slots.pop(filename, None)
            raise
        module.set("loaded", True, module)
        return module.get("exports")

    def new_require(self, source: Source, module: JSObject | None) -> JSObject:
        def require(realm: Realm, this: Value, specifier: Value) -> Value:
            return self._registry.require(to_string(specifier), source, module)

        return NativeFunction(self._realm, require, "require")

    def _run(self, source: Source, parent: JSObject | None, arguments: tuple[Value, ...]) -> None:
        realm, tracer = self._realm, self._realm.tracer
        program, site = self._registry.compile(source, Goal.COMMONJS), realm.world.site
        rule = ModuleRule.REQUIRE_RUNS_AT_ONCE if parent else ModuleRule.IMPORTS_RUN_FIRST
        name = posixpath.basename(source.path)
        traced = tracer.enabled and not source.library and tracer.enter(name, source.whole(), rule)
        try:
            program.run_commonjs(realm, arguments[0], arguments)
        finally:
            if traced:
                tracer.leave()
        realm.world.site = site


def parse_json(realm: Realm, source: Source) -> Value:
    return json_parse.parse(realm, None, to_units(source.text), None)
