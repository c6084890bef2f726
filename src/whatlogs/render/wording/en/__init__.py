"""English."""

LOCALE_PREFIXES = ("en",)
