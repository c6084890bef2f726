"""Simplified Chinese."""

LOCALE_PREFIXES = ("zh", "chinese")  # Windows spells the name out
