"""Finds the script that a URL names, for a worker, a worklet or `importScripts`."""

from __future__ import annotations

import posixpath
import re

from whatlogs.engine.core import Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.workers.blobs import BlobUrl
from whatlogs.hosts.browser.workers.thread import ThreadHost
from whatlogs.hosts.web.module_urls import ModuleUrl
from whatlogs.hosts.web.worker_scripts import source_of_text
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source
from whatlogs.model.utf16 import to_text

BLOB_NAME = "blob"
JAVASCRIPT = re.compile(r"(?:text|application)/(?:x-)?(?:java|ecma)script(?:;.*)?")


def find_script(realm: Realm, url: Value, api: str, *, needs_type: bool) -> Source:
    """Stops the run if the script would fail to load. Only a classic worker takes a blob of any type."""
    puzzle = browser_of(realm).puzzle
    if isinstance(url, BlobUrl):
        if url.blob is None or (needs_type and not JAVASCRIPT.fullmatch(url.blob.type)):
            raise not_modelled(f"{api}(new Blob(…, {{ type: '{url.blob.type}' }}))" if url.blob else f"{api}(revoked)")
        return source_of_text(url.blob.text, BLOB_NAME)
    base = realm.host.script if isinstance(realm.host, ThreadHost) else puzzle.source
    if isinstance(url, ModuleUrl):
        base, url = url.base, url.relative or posixpath.basename(puzzle.files.name_of(url.base))
    text = to_text(to_string(url))
    # A blob's URL is no base for another.
    found = base.path != BLOB_NAME and puzzle.files.find(text, base, kind="url", is_browser=True)
    if not found:
        raise not_modelled(f"{api}('{text}')")
    return found
