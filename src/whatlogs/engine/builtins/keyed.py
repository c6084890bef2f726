"""What Map, Set, WeakMap and WeakSet share: https://tc39.es/ecma262/#sec-keyed-collections"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from whatlogs.engine.builtins.function import require_method
from whatlogs.engine.builtins.iterator import native_iterator_prototype
from whatlogs.engine.builtins.object import add_entries_from_iterable
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import is_nullish
from whatlogs.engine.core.costs import ENTRY_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import Collection
from whatlogs.engine.core.iteration import NativeIterator, get_iterator
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_callable


def identity(key: Value) -> Hashable:
    """Equal exactly when the keys are SameValueZero. To Python, True, 1 and 1.0 are one key, and each NaN another."""
    if isinstance(key, Unknown):
        key.refuse()
    if isinstance(key, int):
        return isinstance(key, bool), key
    return key if key == key else ("NaN",)


class Link:
    """A key's place in the order of insertion. Once removed, it still leads back to where it was."""

    __slots__ = ("after", "before", "key", "removed")

    def __init__(self, key: Hashable) -> None:
        self.key = key
        self.before = self.after = self
        self.removed = False


class KeyedCollection(Collection):
    """A dict may not change while it is iterated, so a ring of links keeps the order for iterators."""

    def __init__(self, prototype: JSObject, kind: str) -> None:
        super().__init__(prototype, kind)
        self._ring = Link(None)
        self._links: dict[Hashable, Link] = {}

    def holds(self, key: Value) -> bool:
        return identity(key) in self.entries

    def look_up(self, key: Value) -> Value:
        entry = self.entries.get(identity(key))
        return entry[1] if entry else None

    def put(self, key: Value, value: Value) -> None:
        name = identity(key)
        if name not in self.entries:
            check_array_size(len(self.entries) + 1)
            link = self._links[name] = Link(name)
            link.before, link.after = self._ring.before, self._ring
            link.before.after = link.after.before = link
        self.entries[name] = (_canonical(key), value)

    def add(self, member: Value) -> None:
        self.put(member, _canonical(member))

    def remove(self, key: Value) -> bool:
        link = self._links.pop(identity(key), None)
        if link:
            del self.entries[link.key]
            link.before.after, link.after.before, link.removed = link.after, link.before, True
        return link is not None

    def clear(self) -> None:
        for key, _ in list(self.entries.values()):
            self.remove(key)

    def pairs(self, after: Link | None = None) -> Iterator[tuple[Value, Value]]:
        return (self.entries[link.key] for link in self.links(after))

    def links(self, after: Link | None = None) -> Iterator[Link]:
        """Sees what is added or removed on the way."""
        link = after or self._ring
        while True:
            while link.removed:
                link = link.before
            if (link := link.after) is self._ring:
                return
            yield link


class CollectionIterator(NativeIterator):
    """An iterator over a Map or Set. `part` is "keys", "values" or "entries"."""

    def __init__(self, realm: Realm, collection: KeyedCollection, part: str) -> None:
        kind = f"{collection.kind} Iterator"
        super().__init__(realm.intrinsic(native_iterator_prototype(kind)), kind, self._walk(realm, collection))
        self.part = part
        self._collection: KeyedCollection | None = collection
        self._reached: Link | None = None

    def remaining(self) -> list[tuple[Value, Value]]:
        """The entries still to come, for the console."""
        return list(self._collection.pairs(self._reached)) if self._collection else []

    def _walk(self, realm: Realm, collection: KeyedCollection) -> Iterator[Value]:
        for link in collection.links():
            self._reached = link
            key, value = collection.entries[link.key]
            yield realm.new_array((key, value)) if self.part == "entries" else key if self.part == "keys" else value
        self._collection = None


def _canonical(key: Value) -> Value:
    return key + 0.0 if type(key) is float else key  # -0 becomes 0


def this_collection(this: Value, kind: str, method: str, prefix: str = "") -> KeyedCollection:
    if isinstance(this, KeyedCollection) and this.kind == kind:
        return this
    if isinstance(this, Unknown):
        this.refuse()
    raise type_error(f"Method {prefix}{kind}.prototype.{method} called on incompatible receiver {describe(this)}")


def collection_class(kind: str, adder: str) -> ClassBlueprint:
    """The constructor, `has` and `delete`. `adder` is "set" for a map and "add" for a set."""
    blueprint = ClassBlueprint(kind)
    blueprint.prototype.tag(kind)

    @blueprint.constructor(length=0)
    def construct(realm: Realm, new_target: JSObject, iterable: Value) -> Value:
        collection = KeyedCollection(get_prototype_from_constructor(realm, new_target, blueprint.prototype), kind)
        if not is_nullish(iterable):
            _fill(realm, collection, adder, iterable)
        return collection

    @blueprint.prototype.method("has")
    def has(realm: Realm, this: Value, key: Value) -> Value:
        return this_collection(this, kind, "has").holds(key)

    @blueprint.prototype.method("delete")
    def delete(realm: Realm, this: Value, key: Value) -> Value:
        return this_collection(this, kind, "delete").remove(key)

    return blueprint


def _fill(realm: Realm, collection: KeyedCollection, adder: str, iterable: Value) -> None:
    add = require_method(collection, adder, collection.get(adder))
    if adder == "set":
        add_entries_from_iterable(realm, iterable, lambda key, value: add.call(collection, (key, value)))
        return
    with get_iterator(realm, iterable) as iterator:
        for member in iterator:
            add.call(collection, (member,))


def declare_iteration(blueprint: ClassBlueprint, *parts: str) -> None:
    """The members that Map and Set have and the weak collections lack."""
    kind, prototype = blueprint.name, blueprint.prototype
    blueprint.species()

    @prototype.method("clear")
    def clear(realm: Realm, this: Value) -> Value:
        this_collection(this, kind, "clear").clear()
        return None

    @prototype.method("forEach", length=1)
    def for_each(realm: Realm, this: Value, callback: Value, receiver: Value) -> Value:
        collection, visit = this_collection(this, kind, "forEach"), require_callable(callback)
        for key, value in collection.pairs():
            realm.spend(ENTRY_COST)
            visit.call(receiver, (value, key, collection))
        return None

    @prototype.getter("size")
    def size(realm: Realm, this: Value) -> Value:
        return float(len(this_collection(this, kind, "size", "get ").entries))

    def declare_iterator(part: str) -> None:
        @prototype.method(part)
        def iterate(realm: Realm, this: Value) -> Value:
            return CollectionIterator(realm, this_collection(this, kind, part), part)

    for part in parts:
        declare_iterator(part)
