"""The `url` module, and what Node adds to the web's URLs: https://nodejs.org/api/url.html"""

from __future__ import annotations

import re
from urllib.parse import unquote

from whatlogs.engine.core import Blueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_number, to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_v, to_object
from whatlogs.engine.core.properties import DataProperty
from whatlogs.hosts.console import inspect
from whatlogs.hosts.node.api.arguments import coded_error
from whatlogs.hosts.node.api.context import node_host, registered_symbol
from whatlogs.hosts.web.idl import receiver
from whatlogs.hosts.web.search_params import SEARCH_PARAMS, SearchParams
from whatlogs.hosts.web.url import PARTS, URL, Url
from whatlogs.model.notices import not_modelled

SHOWN_PARTS = ("href", "origin", *PARTS[:-1], "searchParams", "hash")

URL_MODULE = Blueprint("node:url", enumerable=True)
URL_MODULE.lazy("URL", lambda realm: realm.intrinsic(URL))
URL_MODULE.lazy("URLSearchParams", lambda realm: realm.intrinsic(SEARCH_PARAMS))


@URL_MODULE.method("fileURLToPath")
def file_url_to_path(realm: Realm, this: Value, url: Value) -> str:
    text = url.record.href if isinstance(url, Url) else url
    if not isinstance(text, str) or not text.startswith("file:///") or re.search(r"[?#\\]|%2[EeFf]|/\.\.?(/|$)", text):
        raise not_modelled("url.fileURLToPath")
    path = unquote(text.removeprefix("file://"))
    if "\ufffd" in path or re.search("%(?![0-9A-Fa-f]{2})", text):
        raise not_modelled("url.fileURLToPath")
    return path


def invalid_url(realm: Realm, text: str, base: str | None) -> Throw:
    if not node_host(realm).version.legacy_errors:
        error = realm.new_error("TypeError", "Invalid URL")
        error.slots.update({"code": "ERR_INVALID_URL", "input": text} | ({} if base is None else {"base": base}))
        return Throw(error)
    if base is not None:
        raise not_modelled("new URL(invalid, base)")
    thrown = coded_error(realm, "TypeError", "ERR_INVALID_URL", f"Invalid URL: {text}")
    to_object(realm, thrown.value(realm)).slots["input"] = text
    return thrown


def add_inspection(realm: Realm, name: str, prototype: JSObject) -> None:
    method = NativeFunction(realm, _inspect_url if name == URL.prototype.name else _inspect_search_params)
    prototype.slots[registered_symbol(realm, "nodejs.util.inspect.custom")] = DataProperty(method)


def _inspect_url(realm: Realm, this: Value, depth: Value, options: Value) -> Value:
    if to_number(depth) < 0:
        return this
    parts = realm.new_object({name: get_v(realm, this, name) for name in SHOWN_PARTS})
    name, host = to_string(get_v(realm, get_v(realm, this, "constructor"), "name")), node_host(realm)
    text = inspect(realm, parts, options)
    return f"{name} {{\n  {text[2:]}" if host.version.legacy_errors else f"{name} {text}"


def _inspect_search_params(realm: Realm, this: Value, depth: Value, options: Value) -> Value:
    if to_number(depth) < 0:
        return "[Object]"
    pairs = receiver(this, SearchParams).pairs()
    items = [" => ".join(inspect(realm, text, options) for text in pair) for pair in pairs]
    name, line = to_string(get_v(realm, get_v(realm, this, "constructor"), "name")), ", ".join(items)
    if len(line) > to_number(get_v(realm, options, "breakLength")):
        return name + " {\n  " + ",\n  ".join(items) + " }"
    return f"{name} {{ {line} }}" if items else f"{name} {{}}"
