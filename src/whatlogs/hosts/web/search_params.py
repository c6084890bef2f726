"""`URLSearchParams`: https://url.spec.whatwg.org/#interface-urlsearchparams"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, takewhile
from urllib.parse import parse_qsl

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import QUERY_PAIR_COST, URL_UNIT_COST, URL_UNIT_PAIRS_PER_UNIT
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.web.idl import attribute, constructor, interface, receiver
from whatlogs.hosts.web.pairs import Pair, declare_pair_iteration, given_pairs
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units
from whatlogs.native import urls

SEARCH_PARAMS = interface("URLSearchParams")


class SearchParams(JSObject):
    """A list of query parameters. A change reaches the URL that owns it."""

    def __init__(self, prototype: JSObject, query: str, owner: urls.URL | None = None) -> None:
        super().__init__(prototype)
        self._owner = owner
        self.read(query)

    def read(self, query: str) -> None:
        self.list = urls.URLSearchParams()
        for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            self.list.append(name, value)
        self._pairs: list[Pair] | None = None

    def changed(self, realm: Realm) -> None:
        self._pairs = None
        if self._owner:
            self._owner.search = paid_for(realm, str(self.list))

    def pairs(self) -> list[Pair]:
        if self._pairs is None:
            self._pairs = [(to_units(name), to_units(value)) for name, value in self.list.entries()]
        return self._pairs

    def live_pairs(self) -> Iterator[Pair]:
        return (self.pairs()[index] for index in takewhile(lambda index: index < self.list.size, count()))


def paid_for(realm: Realm, text: str) -> str:
    """Spends the fuel for parsing or encoding a part of a URL, and gives the text back."""
    realm.spend(URL_UNIT_COST * len(text) + len(text) ** 2 // URL_UNIT_PAIRS_PER_UNIT)
    return text


def usv_string(realm: Realm, value: Value) -> str:
    return to_text(paid_for(realm, to_string(value)))


def _operands(realm: Realm, this: Value, arguments: Arguments, needed: int) -> tuple[SearchParams, list[str]]:
    params = receiver(this, SearchParams)
    if len(arguments) < needed:
        raise not_modelled("URLSearchParams: arguments.length")
    realm.spend(QUERY_PAIR_COST * params.list.size)
    return params, [usv_string(realm, argument) for argument in arguments[:needed]]


def _wanted_value(realm: Realm, arguments: Arguments) -> str | None:
    """The value argument of `has` and `delete`. Runtimes too old to have `size` ignore it."""
    is_supported = len(arguments) > 1 and "size" in realm.intrinsic(SEARCH_PARAMS.prototype).slots
    return usv_string(realm, arguments[1]) if is_supported and arguments[1] is not None else None


@constructor(SEARCH_PARAMS, length=0)
def construct(realm: Realm, new_target: JSObject, init: Value) -> Value:
    prototype = get_prototype_from_constructor(realm, new_target, SEARCH_PARAMS.prototype)
    if init is NULL:  # the runtimes disagree
        raise not_modelled("new URLSearchParams(null)")
    if not isinstance(init, JSObject):
        return SearchParams(prototype, "" if init is None else usv_string(realm, init))
    params = SearchParams(prototype, "")
    for pair in given_pairs(realm, init):
        if len(pair) != 2:
            raise not_modelled("new URLSearchParams([[…]])")
        params.list.append(usv_string(realm, pair[0]), usv_string(realm, pair[1]))
    return params


@SEARCH_PARAMS.prototype.method("append", length=2)
def append(realm: Realm, this: Value, *arguments: Value) -> None:
    params, (name, value) = _operands(realm, this, arguments, 2)
    params.list.append(name, value)
    params.changed(realm)


@SEARCH_PARAMS.prototype.method("set", length=2)
def set_pair(realm: Realm, this: Value, *arguments: Value) -> None:
    params, (name, value) = _operands(realm, this, arguments, 2)
    params.list.set(name, value)
    params.changed(realm)


@SEARCH_PARAMS.prototype.method("delete", length=1)
def delete(realm: Realm, this: Value, *arguments: Value) -> None:
    params, (name,) = _operands(realm, this, arguments, 1)
    params.list.delete(name, _wanted_value(realm, arguments))
    params.changed(realm)


@SEARCH_PARAMS.prototype.method("sort")
def sort(realm: Realm, this: Value) -> None:
    params, _ = _operands(realm, this, (), 0)
    params.list.sort()
    params.changed(realm)


@SEARCH_PARAMS.prototype.method("get", length=1)
def get(realm: Realm, this: Value, *arguments: Value) -> Value:
    params, (name,) = _operands(realm, this, arguments, 1)
    return next(map(to_units, params.list.get_all(name)), NULL)


@SEARCH_PARAMS.prototype.method("getAll", length=1)
def get_all(realm: Realm, this: Value, *arguments: Value) -> Value:
    params, (name,) = _operands(realm, this, arguments, 1)
    return realm.new_array(map(to_units, params.list.get_all(name)))


@SEARCH_PARAMS.prototype.method("has", length=1)
def has(realm: Realm, this: Value, *arguments: Value) -> Value:
    params, (name,) = _operands(realm, this, arguments, 1)
    return params.list.has(name, _wanted_value(realm, arguments))


@SEARCH_PARAMS.prototype.method("toString")
def serialize(realm: Realm, this: Value) -> Value:
    params, _ = _operands(realm, this, (), 0)
    return paid_for(realm, str(params.list))


attribute(SEARCH_PARAMS, SearchParams, "size", lambda params: float(params.list.size))
declare_pair_iteration(SEARCH_PARAMS, lambda this: receiver(this, SearchParams).live_pairs())
