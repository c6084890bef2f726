"""The main file's `require` and `module`. The loader is brought in only when they reach beyond built-in modules."""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, Realm, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty, LazyProperty
from whatlogs.frontend.ir import COMMONJS_PARAMETERS
from whatlogs.hosts.node.api.arguments import require_string
from whatlogs.hosts.node.api.commonjs_parts import builtin_exports, mark_unmodelled
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import own_path, read_machine, this_machine
from whatlogs.model.lazy import load
from whatlogs.model.source import Source

if TYPE_CHECKING:
    from whatlogs.hosts.node.api.modules import Modules


def modules_of(realm: Realm) -> Modules:
    modules: Modules = node_host(realm).state(load("hosts.node.api.modules.Modules"))
    return modules


def module_scope(realm: Realm, source: Source | None = None) -> dict[str, Value]:
    """The arguments of the main file's wrapper function. That file is the puzzle, unless `source` is given."""
    puzzle, exports = node_host(realm).puzzle, realm.new_object()
    main = source or puzzle.source
    path = own_path(realm, this_machine(realm)) if main is puzzle.source else modules_of(realm).filename(main)

    def loader() -> Modules:
        modules = modules_of(realm)
        modules.adopt_main(module, main)
        return modules

    def require(realm: Realm, this: Value, request: Value) -> Value:
        specifier = require_string(realm, request, "id")
        return builtin_exports(realm, specifier, f"require('{specifier}')") or loader().require(specifier, main, module)

    def filename() -> Value:
        read_machine(realm, "module.filename")
        return path

    module = realm.new_object({"id": ".", "exports": exports})
    module.slots["filename"] = LazyProperty(filename, enumerable=True)
    module.slots["loaded"] = False
    mark_unmodelled(module, "module", "path children paths constructor")
    function = NativeFunction(realm, require, "require")
    module.slots.update({"parent": DataProperty(NULL), "require": DataProperty(function)})
    function.slots["resolve"] = LazyProperty(lambda: loader().resolver(main, module), enumerable=True)
    function.slots["main"] = module
    mark_unmodelled(function, "require", "extensions")
    function.slots["cache"] = LazyProperty(lambda: _cache(realm, loader()), enumerable=True)
    if "import(" in main.text:  # a module may import this file, which must not run again
        loader()
    return dict(zip(COMMONJS_PARAMETERS, (exports, function, module, path, posixpath.dirname(path)), strict=True))


def _cache(realm: Realm, modules: Modules) -> Value:
    read_machine(realm, "require.cache")
    return modules.commonjs.cache
