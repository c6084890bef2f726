"""The `RegExp` class: https://tc39.es/ecma262/#sec-regexp-regular-expression-objects"""

import re

from whatlogs.engine.builtins.regexp import last_match, string_methods
from whatlogs.engine.builtins.regexp.execution import builtin_exec, matcher_of, regexp_exec
from whatlogs.engine.builtins.string.searching import is_regexp
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import check_string_size, to_boolean, to_string
from whatlogs.engine.core.costs import PATTERN_UNIT_COST
from whatlogs.engine.core.errors import syntax_error, type_error
from whatlogs.engine.core.instances import RegExpObject
from whatlogs.engine.core.numbers import WHITE_SPACE
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver
from whatlogs.engine.core.properties import DataProperty
from whatlogs.model.utf16 import join_pairs, to_units

REGEXP = ClassBlueprint("RegExp")
METHODS = REGEXP.prototype
FLAGS = {
    "d": "hasIndices",
    "g": "global",
    "i": "ignoreCase",
    "m": "multiline",
    "s": "dotAll",
    "u": "unicode",
    "v": "unicodeSets",
    "y": "sticky",
}
LINE_ENDS = {0x0A: "\\n", 0x0D: "\\r", 0x2028: "\\u2028", 0x2029: "\\u2029"}
EMPTY = "(?:)"
CONTROL_ESCAPES = {"\t": "t", "\n": "n", "\v": "v", "\f": "f", "\r": "r"}


@REGEXP.constructor(callable=True)
def construct(realm: Realm, new_target: JSObject | None, pattern: Value, flags: Value) -> Value:
    if is_regexp(pattern) and isinstance(pattern, JSObject):
        if new_target is None and flags is None and pattern.get("constructor") is realm.intrinsic(REGEXP):
            return pattern
        if not isinstance(pattern, RegExpObject):
            lookalike = pattern
            pattern = pattern.get("source")
            flags = lookalike.get("flags") if flags is None else flags
    if isinstance(pattern, RegExpObject):
        flags = pattern.flags if flags is None else flags
        pattern = pattern.source
    prototype = get_prototype_from_constructor(realm, new_target, METHODS)
    regexp = RegExpObject(prototype, {"lastIndex": DataProperty(0.0, configurable=False)})
    source, letters = ("" if part is None else to_string(part) for part in (pattern, flags))
    realm.spend(len(source) * PATTERN_UNIT_COST)
    regexp.source, regexp.flags = source, "".join(flag for flag in FLAGS if flag in letters)
    too_new = not realm.engine.has_regexp_flags(letters)
    if too_new or len(regexp.flags) != len(letters) or "uv" in regexp.flags:
        raise syntax_error(f"Invalid flags supplied to RegExp constructor '{letters}'")
    matcher_of(regexp).validate(realm)
    regexp.source = _escape_pattern(source)
    return regexp


def _escape_pattern(source: str) -> str:
    """https://tc39.es/ecma262/#sec-escaperegexppattern. It means the same, and is how a console shows it."""

    def escape(token: re.Match[str]) -> str:
        text = token[0]
        return "\\/" if text == "/" else text[1:] if text[0] == "\\" and ord(text[1]) in LINE_ENDS else text

    return re.sub(r"(?s)\\.|\[(?:\\.|[^\]\\])*\]|/", escape, source).translate(LINE_ENDS) or EMPTY


@METHODS.getter("source")
def get_source(realm: Realm, this: Value) -> Value:
    if this is realm.intrinsic(METHODS):
        return EMPTY
    return require_receiver(this, RegExpObject, "RegExp.prototype.source").source


@METHODS.getter("flags")
def get_flags(realm: Realm, this: Value) -> Value:
    regexp = require_receiver(this, JSObject, "RegExp.prototype.flags")
    return "".join(flag for flag, name in FLAGS.items() if to_boolean(regexp.get(name)))


def _declare_flag(flag: str, name: str) -> None:
    @METHODS.getter(name)
    def has_flag(realm: Realm, this: Value) -> Value:
        if this is realm.intrinsic(METHODS):
            return None
        return flag in require_receiver(this, RegExpObject, f"RegExp.prototype.{name}").flags


@METHODS.method("test")
def test(realm: Realm, this: Value, subject: Value) -> Value:
    return regexp_exec(realm, require_receiver(this, JSObject, "RegExp.prototype.test"), to_string(subject)) is not None


@METHODS.method("toString")
def to_string_(realm: Realm, this: Value) -> Value:
    regexp = require_receiver(this, JSObject, "RegExp.prototype.toString")
    return f"/{to_string(regexp.get('source'))}/{to_string(regexp.get('flags'))}"


for _flag, _name in FLAGS.items():
    _declare_flag(_flag, _name)


@REGEXP.method("escape")
def escape(realm: Realm, this: Value, text: Value) -> Value:
    """https://tc39.es/ecma262/#sec-regexp.escape"""
    if isinstance(text, Unknown):
        text.refuse()
    if not isinstance(text, str):
        raise type_error("input argument must be a string")
    realm.spend(len(text) * PATTERN_UNIT_COST)
    escaped = to_units("".join(_escape(each, is_first=not index) for index, each in enumerate(join_pairs(text))))
    check_string_size(len(escaped))
    return escaped


def _escape(character: str, *, is_first: bool) -> str:
    if character in "^$\\.*+?()[]{}|/" or character in CONTROL_ESCAPES:
        return "\\" + CONTROL_ESCAPES.get(character, character)
    could_continue_an_escape = is_first and character.isascii() and character.isalnum()
    is_special = character in ",-=<>#&!%:;@~'`\"" or character in WHITE_SPACE or "\ud800" <= character <= "\udfff"
    if not (could_continue_an_escape or is_special):
        return character
    return f"\\x{ord(character):02x}" if character <= "\xff" else f"\\u{ord(character):04x}"


METHODS.method("exec")(builtin_exec)
METHODS.include(string_methods.METHODS)
REGEXP.include(last_match.STATICS)
REGEXP.species()
