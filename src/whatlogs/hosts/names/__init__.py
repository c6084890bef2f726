"""The property names of the real runtimes' builtins, as scripts/record_names.py recorded them.

A row is `"name": ["name of its prototype", "its own keys"]`. Before a key, `+` means enumerable, and `!` means that
assigning to it does not simply replace it. Then `*` means that its value is a function, and `&` another object.
`*-core.json` holds what most runs need, and `*-rest.json` holds Node's modules or Chromium's interfaces.
"""

import json
import os
from collections.abc import Iterator
from functools import cache

from whatlogs.engine.core import JSObject
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.unknown import ProbedProperty
from whatlogs.engine.core.values import Key
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple

# Object.prototype's version of these is no stand-in for a class's own.
CONVERSIONS = {"toString", "toLocaleString", "valueOf"}
MARKS = "+!*&"


class Adjustment(NamedTuple):
    """The keys to remove from a builtin, and those to add as not modelled."""

    absent: list[str]
    unmodelled: dict[Key, UnmodelledProperty]
    order: list[str]  # of its own keys


_adjustments: dict[tuple[Runtime, str, tuple[Key, ...]], Adjustment] = {}


def apply_real_names(runtime: Runtime, name: str, builtin: JSObject) -> None:
    """Removes the members that the real `name` lacks, and marks those that only the real one has."""
    shape = (runtime, name, tuple(builtin.slots))
    adjustment = _adjustments.get(shape)
    if adjustment is None:
        adjustment = _adjustments[shape] = _compare(runtime.profile.names, name, builtin)
    for key in adjustment.absent:
        del builtin.slots[key]
    builtin.slots.update(adjustment.unmodelled)
    builtin.key_order = adjustment.order


def enumerable_names(runtime: Runtime, name: str) -> list[str]:
    """What `Object.keys` gives for the real `name`."""
    _, keys = next(_chain(runtime.profile.names, name))
    return [key.lstrip(MARKS) for key in keys if key[0] == "+"]


def thread_globals(runtime: Runtime, scope: str) -> list[str]:
    """The names that the global object of a worker or a worklet has or inherits."""
    return _load(f"{runtime.profile.names}-threads")[scope][1].split()


def _compare(recording: str, name: str, builtin: JSObject) -> Adjustment:
    real: set[str] = set()
    unmodelled: dict[Key, UnmodelledProperty] = {}
    order: list[str] = []
    prefix = "" if name == "globalThis" else f"{name}."
    for holder, keys in _chain(recording, name):
        is_own = holder == name
        covered = _covered_keys(builtin, is_own=is_own)
        for marked in keys:
            key = marked.lstrip(MARKS)
            if key not in real and key not in covered:
                unmodelled[key] = _unmodelled(prefix + key, marked.removesuffix(key), is_own=is_own)
            real.add(key)
            if is_own:
                order.append(key)
    absent = [key for key in builtin.slots if isinstance(key, str) and key not in real] if real else []
    return Adjustment(absent, unmodelled, order)


def _unmodelled(name: str, marks: str, *, is_own: bool) -> UnmodelledProperty:
    replaceable, enumerable = "!" not in marks, is_own and "+" in marks
    if "*" in marks or "&" in marks:
        return ProbedProperty(name, is_function="*" in marks, replaceable=replaceable, enumerable=enumerable)
    return UnmodelledProperty(name, replaceable=replaceable, enumerable=enumerable)


def _covered_keys(builtin: JSObject, *, is_own: bool) -> set[Key]:
    """What the model has or inherits. For a key that `is_own` to the real object, not every inherited one will do."""
    covered: set[Key] = set()
    for ancestor in reversed(list(_ancestors(builtin))):
        covered.update(ancestor.slots)
        if is_own:
            covered -= {key for key, slot in ancestor.slots.items() if isinstance(slot, UnmodelledProperty)}
            if ancestor.prototype is None:
                covered -= CONVERSIONS
    return covered.union(builtin.slots, ["length"] if builtin.is_array() else [])


def _ancestors(builtin: JSObject) -> Iterator[JSObject]:
    ancestor = builtin.prototype
    while ancestor is not None:
        yield ancestor
        ancestor = ancestor.prototype


def _chain(recording: str, name: str) -> Iterator[tuple[str, list[str]]]:
    """The real object and its prototypes, each with its marked keys. A model may have fewer links than this."""
    while name and (row := _load(f"{recording}-core").get(name) or _load(f"{recording}-rest").get(name)):
        parent, keys = row
        yield name, keys.split()
        name = parent


@cache
def _load(table: str) -> dict[str, list[str]]:
    with open(os.path.join(os.path.dirname(__file__), f"{table}.json"), "rb") as file:
        rows: dict[str, list[str]] = json.load(file)
    return rows
