"""An interface that iterates over pairs: https://webidl.spec.whatwg.org/#js-iterable"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from whatlogs.engine.builtins.iterator import native_iterator_prototype
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.describe import describe_with_type
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import NativeIterator, get_iterator
from whatlogs.engine.core.operations import enumerable_own_keys
from whatlogs.engine.core.values import ITERATOR
from whatlogs.model.messages import Message

Pair = tuple[str, str]


def given_pairs(realm: Realm, init: JSObject) -> list[list[Value]]:
    """The pairs of a record, or of a sequence, whose lengths the caller checks."""
    if init.get(ITERATOR) is None:
        return [[key, init.get(key)] for key in enumerable_own_keys(init)]
    return [list(get_iterator(realm, pair)) for pair in get_iterator(realm, init)]


def declare_pair_iteration(blueprint: ClassBlueprint, pairs_of: Callable[[Value], Iterator[Pair]]) -> None:
    @blueprint.prototype.method("forEach", length=1)
    def for_each(realm: Realm, this: Value, callback: Value, this_argument: Value) -> None:
        pairs = pairs_of(this)
        if not is_callable(callback):
            raise type_error(Message.NOT_A_FUNCTION(callee=describe_with_type(callback)))
        for name, value in pairs:
            callback.call(this_argument, (value, name, this))

    def declare(method: str, pick: Callable[[Realm, Pair], Value]) -> None:
        @blueprint.prototype.method(method)
        def iterate(realm: Realm, this: Value) -> Value:
            values = (pick(realm, pair) for pair in pairs_of(this))
            kind = f"{blueprint.name} Iterator"
            return PairIterator(realm.intrinsic(native_iterator_prototype(kind)), kind, values)

    declare("entries", Realm.new_array)
    declare("keys", lambda realm, pair: pair[0])
    declare("values", lambda realm, pair: pair[1])
    blueprint.prototype.alias(ITERATOR, "entries")


class PairIterator(NativeIterator):
    """A host object, so that Node's console does not print it as an empty one."""
