"""Node's `fetch` has no page to resolve a relative URL against, and hands its result on through one more promise."""

from __future__ import annotations

import re

from whatlogs.engine.core import Promise, Realm, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.promises import Reaction
from whatlogs.engine.core.properties import DataProperty
from whatlogs.events import JobKind
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.url import invalid_url
from whatlogs.hosts.web import fetch as web
from whatlogs.hosts.web.idl import optional
from whatlogs.model.notices import not_modelled

SCHEME = re.compile(r"\s*[a-z][-+.a-z0-9]*:", re.IGNORECASE)


class NetworkUse:
    """Stops a run that both listens and fetches, since the request may be meant for its own server."""

    def __init__(self, realm: Realm) -> None:
        self._first: str | None = None

    def note(self, use: str) -> None:
        self._first = self._first or use
        if use != self._first:
            raise not_modelled("server.listen() && fetch()")


def fetch(realm: Realm, this: Value, *arguments: Value) -> Value:
    node_host(realm).version.refuse_unmodelled("fetch")
    node_host(realm).state(NetworkUse).note("fetch")
    url = to_string(optional(arguments, 0))
    inner = web.fetch(realm, this, *arguments) if SCHEME.match(url) else _failure(realm, url)
    assert isinstance(inner, Promise)
    outer = Promise(realm, "fetch")

    def hand_on() -> None:
        (outer.reject if reaction.rejected else outer.resolve)(reaction.argument)

    reaction = Reaction(realm, "fetch", hand_on, kind=JobKind.INTERNAL)
    inner.subscribe(reaction)
    return outer


def _failure(realm: Realm, url: str) -> Promise:
    promise = Promise(realm, "fetch")
    message = f"Failed to parse URL from {url}"
    error = realm.new_error("TypeError", message)
    error.slots["stack"] = DataProperty(f"TypeError: {message}")  # with no frames, so it prints in brackets
    error.slots["cause"] = DataProperty(invalid_url(realm, url, None).value(realm))
    promise.reject(error)
    return promise


FETCH = FunctionBlueprint("fetch", fetch, 1)
