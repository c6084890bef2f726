"""UTF-8 (https://encoding.spec.whatwg.org/#api) and base64 (https://html.spec.whatwg.org/#atob)."""

from __future__ import annotations

import base64
import codecs
import re

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.buffers import ArrayBuffer, View
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import attribute, constructor, interface, receiver
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units

BADLY_ENCODED = "The string to be decoded is not correctly encoded."
BEYOND_LATIN1 = "The string to be {} contains characters outside of the Latin1 range."

TEXT_ENCODER = interface("TextEncoder")
TEXT_DECODER = interface("TextDecoder")


class Encoder(JSObject):
    pass


class Decoder(JSObject):
    def __init__(self, prototype: JSObject) -> None:
        super().__init__(prototype)
        self.utf8 = codecs.getincrementaldecoder("utf-8")("replace")
        self.has_begun = False  # only a stream's first character can be a byte order mark


@constructor(TEXT_ENCODER, length=0)
def construct_encoder(realm: Realm, new_target: JSObject) -> Value:
    return Encoder(get_prototype_from_constructor(realm, new_target, TEXT_ENCODER.prototype))


@TEXT_ENCODER.prototype.method("encode", length=0)
def encode(realm: Realm, this: Value, text: Value) -> Value:
    receiver(this, Encoder)
    data = b"" if text is None else to_text(to_string(text)).encode()
    realm.spend(len(data))
    array_class = realm.intrinsic("Uint8Array")
    return array_class.construct((realm.new_array(map(float, data)),), array_class)


@constructor(TEXT_DECODER, length=0)
def construct_decoder(realm: Realm, new_target: JSObject, label: Value, options: Value) -> Value:
    if label is not None and (name := to_string(label)).lower() not in ("utf-8", "utf8"):
        raise not_modelled(f"new TextDecoder('{name}')")
    if options is not None:
        raise not_modelled("new TextDecoder(…, options)")
    return Decoder(get_prototype_from_constructor(realm, new_target, TEXT_DECODER.prototype))


@TEXT_DECODER.prototype.method("decode", length=0)
def decode(realm: Realm, this: Value, source: Value, options: Value) -> Value:
    decoder = receiver(this, Decoder)
    if source is not None and not isinstance(source, ArrayBuffer | View):
        raise not_modelled("TextDecoder.prototype.decode(object)")
    data = b"" if source is None else bytes(source.read_bytes() if isinstance(source, View) else source.data)
    realm.spend(len(data))
    is_streaming = isinstance(options, JSObject) and to_boolean(options.get("stream"))
    text = decoder.utf8.decode(data, final=not is_streaming)
    had_begun, decoder.has_begun = decoder.has_begun, is_streaming and (decoder.has_begun or bool(text))
    return to_units(text if had_begun else text.removeprefix("\ufeff"))


attribute(TEXT_ENCODER, Encoder, "encoding", lambda _: "utf-8")
attribute(TEXT_DECODER, Decoder, "encoding", lambda _: "utf-8")


def _argument(realm: Realm, name: str, arguments: Arguments) -> str:
    if not arguments:
        raise not_modelled(f"{name}()")
    text = to_string(arguments[0])
    realm.spend(len(text))
    return text


def _invalid_character(realm: Realm, message: str) -> Throw:
    return Throw(new_dom_exception(realm, "InvalidCharacterError", message))


def btoa(realm: Realm, this: Value, *arguments: Value) -> Value:
    text = _argument(realm, "btoa", arguments)
    if max(text, default="") > "\xff":
        raise _invalid_character(realm, web_host(realm).explain_bad_character("btoa", BEYOND_LATIN1.format("encoded")))
    return base64.b64encode(text.encode("latin1")).decode()


def atob(realm: Realm, this: Value, *arguments: Value) -> Value:
    """https://infra.spec.whatwg.org/#forgiving-base64-decode"""
    host, text = web_host(realm), re.sub(r"[\t\n\f\r ]", "", _argument(realm, "atob", arguments))
    if len(text) % 4 == 0:
        text = text.removesuffix("=").removesuffix("=")
    if re.search(r"[^A-Za-z0-9+/]", text):
        cause = BEYOND_LATIN1.format("decoded") if max(text) > "\xff" else BADLY_ENCODED
        raise _invalid_character(realm, host.explain_bad_character("atob", cause))
    if len(text) % 4 == 1:
        raise _invalid_character(realm, host.explain_failure("Window", "atob", BADLY_ENCODED))
    return base64.b64decode(text + "==").decode("latin1")


BTOA = FunctionBlueprint("btoa", btoa, 1)
ATOB = FunctionBlueprint("atob", atob, 1)
