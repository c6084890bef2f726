"""Ada, the parser that Node uses."""

from ada_url import URL, URLSearchParams

__all__ = ["URL", "URLSearchParams"]
