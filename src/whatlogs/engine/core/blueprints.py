"""Builtin objects are declared once, as blueprints, and made in a realm when it first needs them.

SET = ClassBlueprint("Set")

@SET.constructor(length=0)
def construct(realm: Realm, new_target: JSObject, iterable: Value) -> Value: ...

@SET.prototype.method("has")
def has(realm: Realm, this: Value, member: Value) -> Value: ...
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from whatlogs.engine.core.functions import Behaviour, NativeConstructor, NativeFunction
from whatlogs.engine.core.objects import JSObject, to_slot
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, LazyProperty
from whatlogs.engine.core.values import SPECIES, TO_STRING_TAG, Key, Value, function_name
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import Slot
    from whatlogs.engine.core.realm import Realm

F = TypeVar("F", bound=Behaviour)
Member: TypeAlias = "Callable[[Realm, JSObject], Slot]"
Allocate: TypeAlias = "Callable[[Realm, JSObject | None], JSObject]"


class Blueprint:
    """The declaration of a builtin object.

    `name` is how JavaScript reaches the object, such as "Array.prototype"; the recorded names go by it too.

    Web APIs and Node's modules pass `enumerable`. `allocate` makes an object that is not ordinary.
    """

    def __init__(
        self,
        name: str,
        *,
        parent: str | Blueprint | None = "Object.prototype",
        enumerable: bool = False,
        allocate: Allocate | None = None,
    ) -> None:
        self.name = name
        self.parent = parent
        self.enumerable = enumerable
        self.members: dict[Key, Member] = {}
        self._allocate = allocate
        self._getters: dict[Key, Behaviour] = {}
        self._setters: dict[Key, Behaviour] = {}

    def allocate(self, realm: Realm, parent: JSObject | None) -> JSObject:
        return self._allocate(realm, parent) if self._allocate else JSObject(parent)

    def method(self, key: Key, length: int | None = None) -> Callable[[F], F]:
        name = function_name(key)

        def declare(behaviour: F) -> F:
            self.members[key] = lambda realm, _: self._slot(NativeFunction(realm, behaviour, name, length))
            return behaviour

        return declare

    def read_only_method(self, key: Key, *, configurable: bool = True) -> Callable[[F], F]:
        def declare(behaviour: F) -> F:
            self.members[key] = lambda realm, _: DataProperty(
                NativeFunction(realm, behaviour, function_name(key)), writable=False, configurable=configurable
            )
            return behaviour

        return declare

    def getter(self, key: Key) -> Callable[[F], F]:
        return self._accessor(key, self._getters)

    def setter(self, key: Key) -> Callable[[F], F]:
        return self._accessor(key, self._setters)

    def value(self, key: Key, value: Value, *, writable: bool = True, configurable: bool = True) -> None:
        slot = to_slot(DataProperty(value, writable, self.enumerable, configurable))
        self.members[key] = lambda realm, _: slot

    def constant(self, key: Key, value: Value) -> None:
        self.value(key, value, writable=False, configurable=False)

    def tag(self, tag: str) -> None:
        slot = DataProperty(tag, writable=False)
        self.members[TO_STRING_TAG] = lambda realm, _: slot

    def alias(self, key: Key, original: Key) -> None:
        """The same function as an earlier member, under another key."""
        self.members[key] = lambda realm, target: target.slots[original]

    def lazy(self, key: Key, make: Callable[[Realm], Value]) -> None:
        self.members[key] = lambda realm, _: LazyProperty(lambda: make(realm), enumerable=self.enumerable)

    def link(self, key: Key, other: str | Blueprint, *, writable: bool = True, configurable: bool = True) -> None:
        """A property, never enumerable, whose value is another builtin."""

        def member(realm: Realm, _: JSObject) -> Slot:
            slot = LazyProperty(lambda: realm.intrinsic(other))
            slot.writable, slot.configurable = writable, configurable
            return slot

        self.members[key] = member

    def include(self, *parts: Blueprint) -> None:
        """Takes over members that other modules declare."""
        for part in parts:
            self.members.update(part.members)

    def _slot(self, function: JSObject) -> Slot:
        return function if self.enumerable else DataProperty(function)

    def _accessor(self, key: Key, table: dict[Key, Behaviour]) -> Callable[[F], F]:
        def member(realm: Realm, _: JSObject) -> Slot:
            getter, setter = (
                NativeFunction(realm, halves[key], function_name(key, prefix)) if key in halves else None
                for prefix, halves in (("get", self._getters), ("set", self._setters))
            )
            return AccessorProperty(getter, setter, self.enumerable)

        def declare(behaviour: F) -> F:
            table[key] = behaviour
            self.members[key] = member
            return behaviour

        return declare


class FunctionBlueprint(Blueprint):
    def __init__(self, name: str, behaviour: Behaviour, length: int | None = None) -> None:
        super().__init__(
            name,
            parent="Function.prototype",
            allocate=lambda realm, _: NativeFunction(realm, behaviour, name.rpartition(".")[2], length),
        )


class ClassBlueprint(Blueprint):
    """A constructor, with the blueprint of its `prototype`."""

    def __init__(
        self,
        name: str,
        *,
        extends: ClassBlueprint | None = None,
        enumerable: bool = False,
        allocate_prototype: Allocate | None = None,
    ) -> None:
        super().__init__(name, parent=extends or "Function.prototype", enumerable=enumerable)
        self.prototype: Blueprint = Blueprint(
            f"{name}.prototype",
            parent=extends.prototype if extends else "Object.prototype",
            enumerable=enumerable,
            allocate=allocate_prototype,
        )
        self.link("prototype", self.prototype, writable=False, configurable=False)
        self.prototype.link("constructor", self)

    def constructor(
        self, length: int | None = None, *, callable: bool = False, without_new: str | None = None
    ) -> Callable[[F], F]:
        """The behaviour gets new.target in place of `this`, which is None when a `callable` one is just called."""

        def declare(behaviour: F) -> F:
            def allocate(realm: Realm, parent: JSObject | None) -> JSObject:
                function = NativeConstructor(realm, behaviour, self.name, length)
                function.prototype = parent
                function.without_new = (
                    None if callable else without_new or Message.BUILTIN_WITHOUT_NEW(name=self.name, kind=self.name)
                )
                return function

            self._allocate = allocate
            return behaviour

        return declare

    def species(self) -> None:
        self.getter(SPECIES)(lambda realm, this: this)
