"""The methods that depend on what the characters mean: case, normal forms and alphabetical order."""

import string
import unicodedata
from collections.abc import Callable
from typing import Literal

from whatlogs.engine.builtins.locales import require_default_locale
from whatlogs.engine.builtins.string.text import reserve, this_text
from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import COLLATED_UNIT_COST, CONVERTED_PER_UNIT
from whatlogs.engine.core.errors import range_error
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import join_pairs, to_text, to_units

METHODS = Blueprint("String.prototype")
FORMS: tuple[Literal["NFC", "NFD", "NFKC", "NFKD"], ...] = ("NFC", "NFD", "NFKC", "NFKD")
# The order of ASCII in the root collation of CLDR.
ALPHABET = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$" + string.digits + string.ascii_lowercase


def _convert(realm: Realm, units: str, convert: Callable[[str], str]) -> str:
    realm.spend(len(units) // CONVERTED_PER_UNIT)
    converted = to_units(convert(join_pairs(units)))
    reserve(realm, len(converted))
    return converted


def _declare_case(case: str, convert: Callable[[str], str]) -> None:
    @METHODS.method(f"to{case}")
    def to_case(realm: Realm, this: Value) -> Value:
        return _convert(realm, this_text(this, f"to{case}"), convert)

    @METHODS.method(f"toLocale{case}")
    def to_locale_case(realm: Realm, this: Value, locales: Value = None) -> Value:
        require_default_locale(f"toLocale{case}", locales, None)
        return _convert(realm, this_text(this, f"toLocale{case}"), convert)


_declare_case("LowerCase", str.lower)
_declare_case("UpperCase", str.upper)


@METHODS.method("normalize")
def normalize(realm: Realm, this: Value, form: Value = None) -> Value:
    units, name = this_text(this, "normalize"), "NFC" if form is None else to_string(form)
    if name not in FORMS:
        raise range_error("The normalization form should be one of NFC, NFD, NFKC, NFKD.")
    return _convert(realm, units, lambda text: unicodedata.normalize(FORMS[FORMS.index(name)], text))


@METHODS.method("isWellFormed")
def is_well_formed(realm: Realm, this: Value) -> Value:
    units = this_text(this, "isWellFormed")
    return _convert(realm, units, to_text) == units


@METHODS.method("toWellFormed")
def to_well_formed(realm: Realm, this: Value) -> Value:
    return _convert(realm, this_text(this, "toWellFormed"), to_text)


@METHODS.method("localeCompare", length=1)
def locale_compare(realm: Realm, this: Value, other: Value, locales: Value, options: Value) -> Value:
    left, right = this_text(this, "localeCompare"), to_string(other)
    require_default_locale("localeCompare", locales, options)
    realm.spend((len(left) + len(right)) * COLLATED_UNIT_COST)
    if unicodedata.normalize("NFD", join_pairs(left)) == unicodedata.normalize("NFD", join_pairs(right)):
        return 0.0
    return -1.0 if _collation_key(left) < _collation_key(right) else 1.0


def _collation_key(text: str) -> tuple[list[int], list[bool]]:
    """Case decides only between words that are otherwise the same, and then lower case comes first."""
    ranks = [ALPHABET.find(character) for character in text.lower()]
    if not text.isascii() or -1 in ranks:
        raise not_modelled(f"'{to_text(text)[:20]}'.localeCompare")
    return ranks, [character.isupper() for character in text]
