"""OpenSSL, through `hashlib`."""

from hashlib import pbkdf2_hmac

__all__ = ["pbkdf2_hmac"]
