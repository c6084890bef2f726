"""Node's `fetch` has no page to resolve a relative URL against."""

from __future__ import annotations

import re

from whatlogs.hosts.node.access import host_of
from whatlogs.hosts.web import fetch as web
from whatlogs.hosts.web.idl import optional
from whatlogs.runtime.blueprints import FunctionBlueprint
from whatlogs.runtime.conversions import to_string
from whatlogs.runtime.promises import Promise
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

SCHEME = re.compile(r"\s*[a-z][-+.a-z0-9]*:", re.IGNORECASE)
FAILURE_ROUNDS = 1  # microtask rounds before the caller's promise is rejected


def fetch(realm: Realm, this: Value, *arguments: Value) -> Value:
    url = to_string(optional(arguments, 0))
    if SCHEME.match(url):
        return web.fetch(realm, this, *arguments)
    promise, error = Promise(realm, "fetch"), realm.new_error("TypeError", f"Failed to parse URL from {url}")
    host_of(realm).drain.after_rounds(FAILURE_ROUNDS, "fetch", lambda: promise.reject(error))
    return promise


FETCH = FunctionBlueprint("fetch", fetch, 1)
