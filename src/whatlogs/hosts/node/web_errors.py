"""Keeps Chromium's error messages out of Node. The web's APIs are shared, and word a bad argument as Chromium does."""

from __future__ import annotations

import re

from whatlogs.notices import not_modelled
from whatlogs.runtime.engines import Engine

CHROMIUM_MESSAGE = re.compile(
    r"Failed to (?:execute '(?P<method>\w+)' on|construct) '(?P<interface>\w+)'|Illegal (?P<use>invocation|constructor)"
)


class NodeEngine(Engine):
    def reword(self, message: str) -> str:
        """Stops the run at such a message, since Node's error has other words, a `code`, and at times another class."""
        if not (found := CHROMIUM_MESSAGE.match(message)):
            return super().reword(message)
        if found["use"]:
            raise not_modelled("ERR_INVALID_THIS" if found["use"] == "invocation" else "ERR_ILLEGAL_CONSTRUCTOR")
        called = f"{found['interface']}.{found['method']}" if found["method"] else f"new {found['interface']}"
        raise not_modelled(f"{called.removeprefix('Window.')}(invalid)")
