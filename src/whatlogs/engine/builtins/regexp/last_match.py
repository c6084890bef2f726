"""`RegExp.$1` and its relatives: https://github.com/tc39/proposal-regexp-legacy-features"""

from collections.abc import Callable

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import COPIED_PER_UNIT
from whatlogs.engine.core.instances import LastMatch
from whatlogs.model.notices import not_modelled

STATICS = Blueprint("RegExp")


def _group(match: LastMatch, number: int) -> str:
    span = match.spans[number] if number < len(match.spans) else None
    return match.text[span[0] : span[1]] if span else ""


def _declare(name: str, read: Callable[[LastMatch], str], *, writable: bool = False) -> None:
    def known(realm: Realm) -> LastMatch:
        if realm.last_match is None:
            raise not_modelled(f"RegExp.{name}")
        return realm.last_match

    @STATICS.getter(name)
    def get(realm: Realm, this: Value) -> Value:
        text = read(known(realm))
        realm.spend(len(text) // COPIED_PER_UNIT)
        realm.long_strings.count(text)
        return text

    @STATICS.setter(name)
    def put(realm: Realm, this: Value, value: Value) -> Value:
        if writable:
            text = to_string(value)
            realm.last_match = known(realm)._replace(input=text)
        return None


def _declare_group(number: int) -> None:
    _declare(f"${number}", lambda match: _group(match, number))


for _name in ("input", "$_"):
    _declare(_name, lambda match: match.input, writable=True)
for _name in ("lastMatch", "$&"):
    _declare(_name, lambda match: _group(match, 0))
for _name in ("lastParen", "$+"):
    _declare(_name, lambda match: _group(match, max(len(match.spans) - 1, 1)))
for _name in ("leftContext", "$`"):
    _declare(_name, lambda match: match.text[: match.whole[0]])
for _name in ("rightContext", "$'"):
    _declare(_name, lambda match: match.text[match.whole[1] :])
for _number in range(1, 10):
    _declare_group(_number)
