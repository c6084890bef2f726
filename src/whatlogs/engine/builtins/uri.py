"""Encodes and decodes URIs: https://tc39.es/ecma262/#sec-uri-handling-functions"""

import re
from urllib.parse import quote, unquote

from whatlogs.engine.core import Realm, Throw, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import check_string_size, to_string
from whatlogs.engine.core.costs import URI_UNIT_COST
from whatlogs.engine.core.errors import NativeThrow
from whatlogs.model.messages import Message
from whatlogs.model.utf16 import join_pairs, to_units

MARKS, RESERVED = "!*'()", ";/?:@&=+$,#"


def _malformed() -> Throw:
    return NativeThrow("URIError", Message.MALFORMED_URI())


def _encoder(name: str, kept: str) -> FunctionBlueprint:
    def encode(realm: Realm, this: Value, value: Value) -> Value:
        text = to_string(value)
        realm.spend(len(text))
        try:
            encoded = quote(join_pairs(text), safe=MARKS + kept)
        except UnicodeError:
            raise _malformed() from None
        check_string_size(len(encoded))
        return encoded

    return FunctionBlueprint(name, encode)


def _decoder(name: str, kept: str) -> FunctionBlueprint:
    def protect(escape: re.Match[str]) -> str:
        if not escape[1]:
            raise _malformed()
        return f"%25{escape[1]}" if chr(int(escape[1], 16)) in kept else escape[0]

    def decode(realm: Realm, this: Value, value: Value) -> Value:
        text = to_string(value)
        realm.spend(len(text) * URI_UNIT_COST)
        try:
            return to_units(unquote(re.sub("%([0-9a-fA-F]{2})?", protect, text), errors="strict"))
        except UnicodeError:
            raise _malformed() from None

    return FunctionBlueprint(name, decode)


def escape(realm: Realm, this: Value, value: Value) -> Value:
    """https://tc39.es/ecma262/#sec-escape-string"""
    text = to_string(value)
    realm.spend(len(text) * URI_UNIT_COST)
    escaped = re.sub(r"[^A-Za-z0-9@*_+./-]", lambda unit: _escape_unit(ord(unit[0])), text)
    check_string_size(len(escaped))
    return escaped


def _escape_unit(unit: int) -> str:
    return f"%{unit:02X}" if unit <= 0xFF else f"%u{unit:04X}"


def unescape(realm: Realm, this: Value, value: Value) -> Value:
    text = to_string(value)
    realm.spend(len(text) * URI_UNIT_COST)
    return re.sub("%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})", lambda code: chr(int(code[1] or code[2], 16)), text)


ESCAPE = FunctionBlueprint("escape", escape)
UNESCAPE = FunctionBlueprint("unescape", unescape)
ENCODE_URI = _encoder("encodeURI", RESERVED)
ENCODE_URI_COMPONENT = _encoder("encodeURIComponent", "")
DECODE_URI = _decoder("decodeURI", RESERVED)
DECODE_URI_COMPONENT = _decoder("decodeURIComponent", "")
