"""Node's rules for turning a specifier into a file's name. Nothing here touches a disk."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Callable, Collection, Iterator
from typing import Any

Manifest = dict[str, Any]  # a package.json

NODE_EXTENSIONS = (".js", ".json")
BUNDLER_EXTENSIONS = (".js", ".mjs", ".jsx", ".ts", ".tsx", ".vue", ".json")


def is_path(specifier: str) -> bool:
    return specifier in {".", ".."} or specifier.startswith(("./", "../", "/"))


def split_package(specifier: str) -> tuple[str, str]:
    """The name of the package, and the subpath as `exports` spells it."""
    parts = specifier.split("/")
    length = 2 if specifier.startswith("@") else 1
    return "/".join(parts[:length]), "/".join([".", *parts[length:]])


def parse_manifest(text: str | None) -> Manifest:
    try:
        manifest = json.loads((text or "{}").removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def candidates(name: str, extensions: tuple[str, ...], manifest_in: Callable[[str], Manifest]) -> Iterator[str]:
    """The names to try in order: LOAD_AS_FILE, then LOAD_AS_DIRECTORY. With no extensions, a name must be exact."""
    if not name.endswith("/"):
        yield name
        yield from (name + extension for extension in extensions)
    if extensions:
        main = manifest_in(posixpath.normpath(name)).get("main")
        if isinstance(main, str) and main:
            main = posixpath.normpath(posixpath.join(name, main))
            yield from (main + ending for ending in ("", *extensions))
            yield from (f"{main}/index{extension}" for extension in extensions)
        yield from (posixpath.normpath(f"{name}/index{extension}") for extension in extensions)


def mapped(table: Any, subpath: str, conditions: Collection[str]) -> str | None:
    """What the `exports` or `imports` of a package.json give for a subpath."""
    if not (isinstance(table, dict) and any(key.startswith((".", "#")) for key in table)):
        table = {".": table}
    if subpath in table:
        return _target(table[subpath], conditions) or None
    patterns = (key.split("*") for key in table if key.count("*") == 1)
    for before, after in sorted(patterns, key=lambda ends: (-len(ends[0]), -len(ends[1]))):
        if subpath.startswith(before) and subpath.endswith(after) and len(subpath) > len(before + after):
            target = _target(table[f"{before}*{after}"], conditions)
            return target.replace("*", subpath[len(before) : len(subpath) - len(after)]) if target else None
    return None


def _target(value: Any, conditions: Collection[str]) -> str | None:
    """The target, "" if it is `null`, or None if no condition holds."""
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key == "default" or key in conditions]
    if isinstance(value, list):
        return next((found for each in value if (found := _target(each, conditions)) is not None), None)
    return value if isinstance(value, str) else ""
