"""Selectors, declarations and the cascade. cssselect and tinycss2 are imported when a puzzle first needs them."""
