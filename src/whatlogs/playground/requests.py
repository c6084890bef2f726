"""Reads the fields of a request, which may come from a stranger's link."""

import json
from collections.abc import Collection
from typing import TypeVar

from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source
from whatlogs.runtimes import RUNTIMES
from whatlogs.solver import Options

T = TypeVar("T")

AUTO = "auto"
# Without an extension, a text is read as a paste, which may have types, JSX or a web page's debris in it.
PATHS = {"js": "puzzle", "ts": "puzzle.ts", "html": "puzzle.html"}


class BadRequestError(Exception):
    """Raised for a field that has the wrong type or an unknown value."""

    def __init__(self, field: str) -> None:
        self.field = field


class Request:
    def __init__(self, text: str) -> None:
        try:
            self._fields = json.loads(text)
        except ValueError:
            raise BadRequestError("JSON") from None
        if not isinstance(self._fields, dict):
            raise BadRequestError("JSON")

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self._fields.get(name)
        if value is None or isinstance(value, kind):
            return value
        raise BadRequestError(name)

    def choice(self, name: str, choices: Collection[str]) -> str | None:
        value = self.get(name, str)
        if value and value not in choices:
            raise BadRequestError(name)
        return value or None

    def runtime(self) -> Runtime | None:
        return RUNTIMES.get(self.choice("runtime", (AUTO, *RUNTIMES)) or AUTO)

    def puzzle(self, *, trace: bool) -> tuple[Source, Options]:
        page, clicks = self.get("page", str) or "", self.get("clicks", list) or []
        if not all(isinstance(click, str) for click in clicks):
            raise BadRequestError("clicks")
        source = Source(self.get("code", str) or "", PATHS[self.choice("language", PATHS) or "js"])
        return source, Options(
            runtime=self.runtime(),
            page=Source(page, "page.html") if page.strip() else None,
            clicks=tuple(clicks),
            trace=trace,
        )
