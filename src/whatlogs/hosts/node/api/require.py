"""The main file's `require` and `module`. The loader is brought in only when they reach beyond built-in modules."""

from __future__ import annotations

import posixpath
import re
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty, LazyProperty, UnmodelledProperty
from whatlogs.frontend.ir import COMMONJS_PARAMETERS
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.arguments import require_string
from whatlogs.hosts.node.api.builtin_modules import MODULES, UNMODELLED
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import own_path, read_machine, this_machine
from whatlogs.model.lazy import load
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source, Span

if TYPE_CHECKING:
    from whatlogs.hosts.node.api.modules import Modules

PATH_MENTION = re.compile(r"\b(?:__filename\b|__dirname\b|arguments\[[34]\]|eval\()")
# Node has these, so they are never packages.
OTHER_BUILTINS = """assert async_hooks cluster constants diagnostics_channel dns domain http2 inspector module path
    punycode readline repl stream string_decoder sys trace_events tty wasi"""


def modules_of(realm: Realm) -> Modules:
    modules: Modules = node_host(realm).state(load("hosts.node.api.modules.Modules"))
    return modules


def builtin_exports(realm: Realm, specifier: str, spelled: str) -> JSObject | None:
    """A built-in module, or None if the specifier names a file or a package."""
    host = node_host(realm)
    name = specifier.removeprefix("node:") if host.version.knows_node_scheme else specifier
    if name == "console":
        return realm.intrinsic(host.console)
    if name in UNMODELLED:
        return realm.intrinsic(UNMODELLED[name])
    if name in MODULES and name not in host.version.unmodelled_modules:
        return builtin_at(MODULES[name], realm)
    if name in MODULES or specifier.startswith("node:") or name.partition("/")[0] in OTHER_BUILTINS.split():
        raise not_modelled(spelled)
    return None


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


def note_paths(realm: Realm, source: Source) -> None:
    """Counts each mention of `__filename` or `__dirname` as a read, since a read of a parameter cannot be seen."""
    site = realm.world.site
    for mention in PATH_MENTION.finditer(source.text):
        realm.world.site = Span(source, *mention.span())
        read_machine(realm, mention[0] if mention[0].startswith("__") else "__filename")
    realm.world.site = site


def mark_unmodelled(target: JSObject, name: str, keys: str) -> None:
    target.slots.update({key: UnmodelledProperty(f"{name}.{key}", enumerable=True) for key in keys.split()})
