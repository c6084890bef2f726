"""Room for deep recursion."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.stack import call_on_deep_stack
else:
    from whatlogs.native.browser.stack import call_on_deep_stack

__all__ = ["call_on_deep_stack"]
