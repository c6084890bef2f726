"""The modules that `require` and `import` can load."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.hosts.node.access import host_of
from whatlogs.hosts.node.performance import PERF_HOOKS
from whatlogs.hosts.node.process import PROCESS
from whatlogs.hosts.node.timers import TIMERS
from whatlogs.notices import not_modelled
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.properties import DataProperty
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import TO_STRING_TAG

MODULES: dict[str, Callable[[Realm], Blueprint]] = {
    "console": lambda realm: host_of(realm).console,
    "perf_hooks": lambda realm: PERF_HOOKS,
    "process": lambda realm: PROCESS,
    "timers": lambda realm: TIMERS,
}


class Modules:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._namespaces: dict[JSObject, JSObject] = {}

    def require(self, specifier: str) -> JSObject:
        return self._exports(specifier, f"require('{specifier}')")

    def namespace(self, specifier: str) -> JSObject:
        exports = self._exports(specifier, f"import '{specifier}'")
        if exports not in self._namespaces:
            named = {key: slot for key, slot in exports.slots.items() if isinstance(key, str)} | {"default": exports}
            namespace = JSObject(None, {key: named[key] for key in sorted(named)})
            namespace.slots[TO_STRING_TAG] = DataProperty("Module", writable=False, configurable=False)
            namespace.prevent_extensions()
            self._namespaces[exports] = namespace
        return self._namespaces[exports]

    def _exports(self, specifier: str, spelled: str) -> JSObject:
        realm = self._realm
        name = specifier.removeprefix("node:") if host_of(realm).version.knows_node_scheme else specifier
        if name not in MODULES:
            raise not_modelled(spelled)
        return realm.intrinsic(MODULES[name](realm))
