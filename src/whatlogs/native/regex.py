"""Searches with a JavaScript regular expression, at once and with no time limit."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.regex import Reply, find
else:
    from whatlogs.native.browser.regex import Reply, find

__all__ = ["Reply", "find"]
