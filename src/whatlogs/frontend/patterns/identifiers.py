"""The characters beyond ASCII that a name may have. Python's own tables are some years behind V8's."""

from whatlogs.native import regex


def allows(character: str, *, first: bool) -> bool:
    return regex.find(r"\p{ID_Start}" if first else r"[\p{ID_Continue}\u200c\u200d]", "u", 0, character) is not None
