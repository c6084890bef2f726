"""URLs and their queries, as https://url.spec.whatwg.org/ reads them."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.urls import URL, URLSearchParams
else:
    from whatlogs.native.browser.urls import URL, URLSearchParams

__all__ = ["URL", "URLSearchParams"]
