"""Declares a script's global names: https://tc39.es/ecma262/#sec-globaldeclarationinstantiation"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from whatlogs.engine.core import Realm, Throw, Value
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.core.operations import define_property_or_throw
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property
from whatlogs.engine.core.realm import GlobalBinding
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.engine.evaluator.scopes import Kind, Variable
from whatlogs.model.messages import Message


class SlotBinding(GlobalBinding):
    """A script's `let` or `const` that is kept in the script's scope. Other code reaches it through this."""

    __slots__ = ("_slot", "_values")

    def __init__(self, values: list[Value | Missing], variable: Variable) -> None:
        self._values, self._slot = values, variable.slot
        self.constant = variable.kind is Kind.CONST

    @property
    def value(self) -> Value | Missing:
        return self._values[self._slot]

    @value.setter
    def value(self, value: Value | Missing) -> None:
        self._values[self._slot] = value


def already_declared(name: str) -> Throw:
    return syntax_error(Message.ALREADY_DECLARED(name=name))


def _can_declare_global_function(own: Property | None) -> bool:
    return own is None or own.configurable or (isinstance(own, DataProperty) and own.writable and own.enumerable)


def make_room(realm: Realm, names: Iterable[str]) -> None:
    """Forgets those of the names that an earlier input to the console declared."""
    for name in realm.redeclarable.intersection(names):
        realm.redeclarable.remove(name)
        if realm.global_bindings.pop(name, None) is None:
            realm.global_object.slots.pop(name, None)


def declare_globals(
    realm: Realm,
    lexical: Mapping[str, bool],
    var_names: Sequence[str],
    functions: Mapping[str, Value],
    *,
    deletable: bool,
) -> None:
    target = realm.global_object
    make_room(realm, (*lexical, *functions, *(name for name in var_names if name in realm.global_bindings)))
    for name in (*lexical, *var_names, *functions):
        own = target.get_own_property(name) if name in lexical else None
        if name in realm.global_bindings or (own and not own.configurable):
            raise already_declared(name)
    for name in functions:
        if not _can_declare_global_function(target.get_own_property(name)):
            raise already_declared(name)
    for name, constant in lexical.items():
        realm.global_bindings[name] = GlobalBinding(MISSING, constant)
    for name, function in functions.items():
        own = target.get_own_property(name)
        configurable = deletable if own is None or own.configurable else False
        define_property_or_throw(target, name, Descriptor(function, True, True, configurable))
    for name in var_names:
        if target.get_own_property(name) is None:
            define_property_or_throw(target, name, Descriptor(None, True, True, deletable))
    realm.var_names.update(dict.fromkeys((*functions, *var_names)))
