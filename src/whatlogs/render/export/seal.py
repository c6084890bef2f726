"""A checksum near the top of every export, which tells a file that is safe to replace from one that holds work."""

import re
from hashlib import sha256

PREFIX = "whatlogs-export:"
DIGITS = 16
BLANK_SEAL = PREFIX + "0" * DIGITS
SEAL = re.compile(rf"{PREFIX}[0-9a-f]{{{DIGITS}}}".encode())


def sealed(text: str) -> str:
    """`text` has `BLANK_SEAL` ahead of anything from the puzzle."""
    return text.replace(BLANK_SEAL, _seal_of(text.encode()), 1)


def is_intact(data: bytes) -> bool:
    found = SEAL.search(data)
    return found is not None and found[0].decode() == _seal_of(SEAL.sub(BLANK_SEAL.encode(), data, count=1))


def _seal_of(data: bytes) -> str:
    # Git may have changed the line ends.
    return PREFIX + sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:DIGITS]
