"""`fileURLToPath`, with which an ES module finds its own file."""

from __future__ import annotations

from whatlogs.notices import not_modelled
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

URL_MODULE = Blueprint("node:url", enumerable=True)


@URL_MODULE.method("fileURLToPath")
def file_url_to_path(realm: Realm, this: Value, url: Value) -> Value:
    if not isinstance(url, str) or not url.startswith("file:///") or set(url) & set("%?#\\"):
        raise not_modelled("url.fileURLToPath")
    return url.removeprefix("file://")
