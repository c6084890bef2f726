"""pywhatwgurl, which is pure Python and so needs no wheel for each platform."""

from pywhatwgurl import URL, URLSearchParams

__all__ = ["URL", "URLSearchParams"]
