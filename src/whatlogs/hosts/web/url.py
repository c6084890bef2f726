"""`URL`: https://url.spec.whatwg.org/#api"""

from __future__ import annotations

from contextlib import suppress

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.costs import URL_PARSE_COST
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import attribute, constructor, interface, receiver
from whatlogs.hosts.web.module_urls import ModuleUrl
from whatlogs.hosts.web.search_params import SEARCH_PARAMS, SearchParams, usv_string
from whatlogs.model.lazy import load
from whatlogs.model.notices import not_modelled
from whatlogs.native import urls

PARTS = ("protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash")
URL = interface("URL")


class Url(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject, record: urls.URL) -> None:
        super().__init__(prototype)
        self.record = record
        self.query = SearchParams(realm.intrinsic(SEARCH_PARAMS.prototype), record.search, owner=record)


def _texts(realm: Realm, url: Value, base: Value) -> tuple[str, str | None]:
    texts = usv_string(realm, url), None if base is None else usv_string(realm, base)
    if any(text and "<location." in text for text in texts):  # what `location` turns into
        raise not_modelled("new URL(location)")
    return texts


def _parsed(realm: Realm, text: str, base: str | None = None) -> urls.URL | None:
    realm.spend(URL_PARSE_COST)
    try:
        return urls.URL(text, base)
    except ValueError:
        return None


def _given(realm: Realm, url: Value | Missing, method: str | None) -> Value:
    if url is not MISSING:
        return url
    web_host(realm).reject_missing_url(method)
    return None


@constructor(URL, length=1)
def construct(realm: Realm, new_target: JSObject, url: Value | Missing = MISSING, base: Value = None) -> Value:
    url = _given(realm, url, None)
    if isinstance(base, ModuleUrl) and base.relative is None and isinstance(url, str) and ":" not in url:
        return ModuleUrl(base.base, url)
    text, base_text = _texts(realm, url, base)
    if not (record := _parsed(realm, text, base_text)):
        culprit = "URL" if base_text is None or _parsed(realm, base_text) else "base URL"
        raise web_host(realm).invalid_url(text, base_text, f"Failed to construct 'URL': Invalid {culprit}")
    return Url(realm, get_prototype_from_constructor(realm, new_target, URL.prototype), record)


@URL.method("canParse", length=1)
def can_parse(realm: Realm, this: Value, url: Value | Missing = MISSING, base: Value = None) -> Value:
    return _parsed(realm, *_texts(realm, _given(realm, url, "canParse"), base)) is not None


@URL.method("parse", length=1)
def parse(realm: Realm, this: Value, url: Value | Missing = MISSING, base: Value = None) -> Value:
    record = _parsed(realm, *_texts(realm, _given(realm, url, "parse"), base))
    return Url(realm, realm.intrinsic(URL.prototype), record) if record else NULL


@URL.prototype.method("toString")
@URL.prototype.method("toJSON")
@URL.prototype.getter("href")
def get_href(realm: Realm, this: Value) -> Value:
    return receiver(this, Url).record.href


@URL.prototype.setter("href")
def set_href(realm: Realm, this: Value, value: Value) -> None:
    url, text = receiver(this, Url), usv_string(realm, value)
    if not _parsed(realm, text):
        raise web_host(realm).invalid_url(text, None, "Failed to set the 'href' property on 'URL': Invalid URL")
    url.record.href = text
    url.query.read(url.record.search)


def _declare_part(name: str) -> None:
    attribute(URL, Url, name, lambda url: getattr(url.record, name))

    @URL.prototype.setter(name)
    def set_part(realm: Realm, this: Value, value: Value) -> None:
        url, text = receiver(this, Url), usv_string(realm, value)
        realm.spend(URL_PARSE_COST)
        with suppress(ValueError):  # the standard ignores a value that does not parse
            setattr(url.record, name, text)
        url.query.read(url.record.search)


for _name in PARTS:
    _declare_part(_name)
attribute(URL, Url, "origin", lambda url: url.record.origin)
attribute(URL, Url, "searchParams", lambda url: url.query)
URL.method("createObjectURL")(lambda realm, this, blob: load("hosts.browser.workers.blobs.create_object_url")(blob))
URL.method("revokeObjectURL")(lambda realm, this, url: load("hosts.browser.workers.blobs.revoke_object_url")(url))
