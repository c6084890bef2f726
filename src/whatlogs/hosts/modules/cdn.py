"""The address of a well-known library on a CDN stands for the installed package."""

from __future__ import annotations

import re

from whatlogs.model.records import NamedTuple

GLOBALS = {"vue": "Vue", "react": "React", "react-dom": "ReactDOM", "lodash": "_", "rxjs": "rxjs"}
NAME = "|".join(sorted(GLOBALS, key=len, reverse=True))
BUILD = re.compile(rf"(?:^|/)({NAME})(?:\.[\w.-]+)?\.m?js$")
WHOLE_PACKAGE = re.compile(rf"//[^/]+/(?:npm/)?({NAME})(?:@[^/]+)?(/client)?(?:/\+esm)?/?$")


class Published(NamedTuple):
    package: str
    subpath: str
    major: str  # "" if the address names no version


def published_at(url: str) -> Published | None:
    path = re.split(r"[?#]", url)[0]
    if found := WHOLE_PACKAGE.search(path):
        package, subpath = found[1], found[2] or ""
    elif found := BUILD.search(path):
        package, subpath = found[1], ""
    else:
        return None
    version = re.search(rf"{package}(?:\.js)?[@/][~^]?(\d+)", path)
    is_vue_2 = re.search(r"(?:^|/)vue(?:\.min)?\.js$", path)  # Vue 3 has no build of that name
    return Published(package, subpath, version[1] if version else "2" if is_vue_2 else "")
