"""Pyodide has no OpenSSL, and the browser's own PBKDF2 cannot be waited for, so this follows RFC 8018."""

import hashlib


def pbkdf2_hmac(name: str, password: bytes, salt: bytes, rounds: int, length: int) -> bytes:
    blank = hashlib.new(name)
    key = hashlib.new(name, password).digest() if len(password) > blank.block_size else password
    # The `hmac` module would hash the key again in every round.
    inner, outer = (
        hashlib.new(name, bytes(byte ^ pad for byte in key.ljust(blank.block_size, b"\0"))) for pad in (0x36, 0x5C)
    )
    derived = b""
    while len(derived) < length:
        message, block = salt + (len(derived) // blank.digest_size + 1).to_bytes(4), 0
        for _ in range(rounds):
            first, second = inner.copy(), outer.copy()
            first.update(message)
            second.update(first.digest())
            message = second.digest()
            block ^= int.from_bytes(message)
        derived += block.to_bytes(blank.digest_size)
    return derived[:length]
