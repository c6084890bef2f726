"""Key derivation."""

from typing import TYPE_CHECKING

from whatlogs.native import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    from whatlogs.native.installed.hashing import pbkdf2_hmac
else:
    from whatlogs.native.browser.hashing import pbkdf2_hmac

__all__ = ["pbkdf2_hmac"]
