"""HTML text to a flat list of nodes."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.html import parse_html
else:
    from whatlogs.native.browser.html import parse_html

__all__ = ["parse_html"]
