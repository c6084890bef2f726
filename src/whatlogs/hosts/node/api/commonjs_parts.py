"""What the `require` and `module` of every file need, with or without the loader."""

from __future__ import annotations

import re

from whatlogs.engine.core import JSObject, Realm
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.builtin_modules import MODULES, UNMODELLED
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import read_machine
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source, Span

PATH_MENTION = re.compile(r"\b(?:__filename\b|__dirname\b|arguments\[[34]\]|eval\()")
# Node has these, so they are never packages.
OTHER_BUILTINS = """assert async_hooks cluster constants diagnostics_channel dns domain http2 inspector module path
    punycode readline repl stream string_decoder sys trace_events tty wasi"""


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


def note_paths(realm: Realm, source: Source) -> None:
    """Counts each mention of `__filename` or `__dirname` as a read, since a read of a parameter cannot be seen."""
    site = realm.world.site
    for mention in PATH_MENTION.finditer(source.text):
        realm.world.site = Span(source, *mention.span())
        read_machine(realm, mention[0] if mention[0].startswith("__") else "__filename")
    realm.world.site = site


def mark_unmodelled(target: JSObject, name: str, keys: str) -> None:
    target.slots.update({key: UnmodelledProperty(f"{name}.{key}", enumerable=True) for key in keys.split()})
