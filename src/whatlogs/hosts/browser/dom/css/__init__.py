"""Selectors, declarations and the cascade.

Three modules need cssselect or tinycss2, which are slow to import. Taken from here, each loads on first use.
"""

from typing import TYPE_CHECKING

from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.css import selectors, sheets, values
else:
    selectors, sheets, values = (
        lazy_module(f"hosts.browser.dom.css.{name}") for name in ("selectors", "sheets", "values")
    )

__all__ = ["selectors", "sheets", "values"]
