"""The browser's own `RegExp`."""

import json
from typing import TypeAlias

import whatlogs_host

from whatlogs.model.notices import not_modelled

Reply: TypeAlias = list[tuple[int, int] | None] | str | None


def find(pattern: str, flags: str, groups: int, text: str | None) -> Reply:
    """Offsets count the bytes of the text in UTF-8. With no text, the pattern is only checked."""
    reply = json.loads(whatlogs_host.find(pattern, flags, text))
    if reply is False:  # this browser cannot tell
        raise not_modelled(f"/{pattern}/")
    if isinstance(reply, list):
        return [span and (span[0], span[1]) for span in reply[: groups + 1]]
    return None if reply is None else str(reply)
