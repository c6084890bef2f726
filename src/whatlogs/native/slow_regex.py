"""Searches that may never end, run where they can be stopped."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.slow_regex import searcher
else:
    from whatlogs.native.browser.slow_regex import searcher

__all__ = ["searcher"]
