"""The URLs of a page's own files. Their text depends on the server, but they can still say which file is meant."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Unknown
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.model.source import Source


class ModuleUrl(Unknown):
    """`import.meta.url` of `base`, or `new URL(relative, import.meta.url)`."""

    def __init__(self, base: Source, relative: str | None = None) -> None:
        super().__init__("import.meta.url", printable=False)
        self.base = base
        self.relative = relative


def new_import_meta(source: Source) -> JSObject:
    meta = JSObject(None, {"url": ModuleUrl(source)})
    for key in ("resolve", "env", "hot", "glob"):  # all but the first are a bundler's
        meta.slots[key] = UnmodelledProperty(f"import.meta.{key}", enumerable=True)
    return meta
