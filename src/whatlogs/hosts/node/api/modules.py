"""The modules that `require` and `import` can load."""

from __future__ import annotations

from functools import cached_property, partial
from urllib.parse import quote

from whatlogs.engine.core import JSObject, Promise, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.properties import DataProperty, LazyProperty, UnmodelledProperty
from whatlogs.engine.core.values import TO_STRING_TAG, Key
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.builtin_modules import MODULES, UNMODELLED
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import own_path, read_machine
from whatlogs.model.notices import not_modelled

FIRST_IMPORT_ROUNDS, LATER_IMPORT_ROUNDS = 10, 7  # microtask rounds that `import()` spends in Node's loader


class Modules:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._namespaces: dict[JSObject, JSObject] = {}
        self._evaluated: set[JSObject] = set()

    def require(self, specifier: str) -> JSObject:
        return self._exports(specifier, f"require('{specifier}')")

    def import_statically(self, specifier: str) -> JSObject:
        namespace = self._namespace(specifier)
        self._evaluated.add(namespace)
        return namespace

    def import_dynamically(self, specifier: Value) -> Promise:
        host = node_host(self._realm)
        if not self._realm.runtime.profile.has_modules:
            raise not_modelled("import()")
        namespace, promise = self._namespace(to_string(specifier)), Promise(self._realm, "import()")

        def finish() -> None:
            self._evaluated.add(namespace)
            promise.resolve(namespace)

        rounds = LATER_IMPORT_ROUNDS if namespace in self._evaluated else FIRST_IMPORT_ROUNDS
        host.drain.after_rounds(rounds, "import()", finish)
        return promise

    @cached_property
    def meta(self) -> JSObject:
        dirname, filename, url = (
            LazyProperty(partial(self._place, key), enumerable=True) for key in ("dirname", "filename", "url")
        )
        resolve = UnmodelledProperty("import.meta.resolve", enumerable=True)
        return JSObject(None, {"dirname": dirname, "filename": filename, "main": True, "resolve": resolve, "url": url})

    def _place(self, key: str) -> str:
        machine = read_machine(self._realm, f"import.meta.{key}")
        path = own_path(self._realm, machine)
        url = "file://" + quote(path, safe="/!$&'()*+,:;=@", errors="replace")
        return {"dirname": machine.folder, "filename": path, "url": url}[key]

    def _namespace(self, specifier: str) -> JSObject:
        exports = self._exports(specifier, f"import '{specifier}'")
        if exports not in self._namespaces:
            named = {key: exports.slots[key] for key in exports.slots if _is_export(exports, key)}
            named["default"] = exports
            namespace = JSObject(None, {key: named[key] for key in sorted(named, key=str)})
            namespace.slots[TO_STRING_TAG] = DataProperty("Module", writable=False, configurable=False)
            namespace.prevent_extensions()
            self._namespaces[exports] = namespace
        return self._namespaces[exports]

    def _exports(self, specifier: str, spelled: str) -> JSObject:
        host = node_host(self._realm)
        name = specifier.removeprefix("node:") if host.version.knows_node_scheme else specifier
        if name == "console":
            return self._realm.intrinsic(host.console)
        if name in UNMODELLED:
            return self._realm.intrinsic(UNMODELLED[name])
        if name not in MODULES or name in host.version.unmodelled_modules:
            raise not_modelled(spelled)
        return builtin_at(MODULES[name], self._realm)


def _is_export(exports: JSObject, key: Key) -> bool:
    own = exports.get_own_property(key)
    return isinstance(key, str) and own is not None and own.enumerable
