"""A checksum near the top of every export, to tell an unedited export, which is safe to replace, from other files."""

import re
from hashlib import sha256

PREFIX = "whatlogs-export:"
DIGITS = 16
BLANK_CHECKSUM = PREFIX + "0" * DIGITS
CHECKSUM = re.compile(rf"{PREFIX}[0-9a-f]{{{DIGITS}}}".encode())


def with_checksum(text: str) -> str:
    """Fills in the checksum. `text` has `BLANK_CHECKSUM` ahead of anything from the puzzle."""
    return text.replace(BLANK_CHECKSUM, _checksum_of(text.encode()), 1)


def is_intact(data: bytes) -> bool:
    found = CHECKSUM.search(data)
    return found is not None and found[0].decode() == _checksum_of(CHECKSUM.sub(BLANK_CHECKSUM.encode(), data, count=1))


def _checksum_of(data: bytes) -> str:
    # Git may have changed the line ends.
    return PREFIX + sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:DIGITS]
