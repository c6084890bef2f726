"""Blobs of text, and the URLs through which a worker gets one as its script: https://w3c.github.io/FileAPI/"""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Realm, Unknown, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.buffers import ArrayBuffer, View
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.hosts.web.idl import attribute, constructor, dictionary, interface
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text

BLOB = interface("Blob")


class Blob(JSObject):
    def __init__(self, prototype: JSObject, text: str, media_type: str) -> None:
        super().__init__(prototype)
        self.text = text
        self.type = media_type


class BlobUrl(Unknown):
    """What `URL.createObjectURL` gives. Its text is random, so it can only be passed on."""

    def __init__(self, blob: Blob) -> None:
        super().__init__("URL.createObjectURL()", printable=True)
        self.blob: Blob | None = blob  # until it is revoked


def _text_of(part: Value) -> str:
    if isinstance(part, ArrayBuffer | View):
        raise not_modelled("new Blob([bytes])")
    return part.text if isinstance(part, Blob) else to_text(to_string(part))


@constructor(BLOB, length=0)
def construct(realm: Realm, new_target: JSObject, parts: Value, options: Value) -> Value:
    if parts is not None and not isinstance(parts, Array):
        raise not_modelled("new Blob(notAnArray)")
    texts = [] if parts is None else [_text_of(part) for part in get_iterator(realm, parts)]
    realm.spend(sum(map(len, texts)))
    given = dictionary(options, "BlobPropertyBag", "Blob", None).get("type")
    media_type = "" if given is None else to_string(given)
    media_type = media_type.lower() if media_type.isascii() and media_type.isprintable() else ""
    return Blob(get_prototype_from_constructor(realm, new_target, BLOB.prototype), "".join(texts), media_type)


attribute(BLOB, Blob, "size", lambda blob: float(len(blob.text.encode(errors="surrogatepass"))))
attribute(BLOB, Blob, "type", lambda blob: blob.type)


def create_object_url(blob: Value) -> Value:
    if not isinstance(blob, Blob):
        raise not_modelled("URL.createObjectURL")
    return BlobUrl(blob)


def revoke_object_url(url: Value) -> None:
    if isinstance(url, BlobUrl):
        url.blob = None
