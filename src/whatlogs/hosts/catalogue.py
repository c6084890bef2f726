"""Host APIs are listed by place, so that each is imported only when a puzzle first touches it.

A place is a module under `hosts` and a blueprint in it, such as "web.url.URL". To add an API, declare its blueprint
and give it a row: in `web.GLOBALS` if both runtimes have it, else in `GLOBALS` of the runtime's `global_object`, or in
`node.api.builtin_modules`. Until then, a name that the real runtime has stops the run (see `hosts.names`).
"""

from __future__ import annotations

from whatlogs.engine.core import Blueprint, JSObject, Realm
from whatlogs.model.lazy import load


def blueprint_at(place: str) -> Blueprint:
    blueprint: Blueprint = load(f"hosts.{place}")
    return blueprint


def builtin_at(place: str, realm: Realm) -> JSObject:
    return realm.intrinsic(blueprint_at(place))
