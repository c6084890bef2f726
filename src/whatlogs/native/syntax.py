"""Syntax trees from tree-sitter. Offsets count bytes of UTF-8."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.syntax import JAVASCRIPT, Language, Node, clock, first_rejected, parse, typescript
else:
    from whatlogs.native.browser.syntax import JAVASCRIPT, Language, Node, clock, first_rejected, parse, typescript

__all__ = ["JAVASCRIPT", "Language", "Node", "clock", "first_rejected", "parse", "typescript"]
