"""The files that a page holds inside itself, and the hashes by which its Content-Security-Policy allows them."""

from __future__ import annotations

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

SCRIPT_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
STYLE_IMPORT = re.compile(r'^@import (?:url\()?"(?:\./)?([\w-]+\.css)"\)?;\n', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def asset(*path: str) -> str:
    return files("whatlogs.render.export").joinpath(*path).read_text(encoding="utf-8")


def viewer_script() -> str:
    """The viewer's modules as one, each after those that it imports. Their top-level names are all different."""
    return EXPORT.sub("", _inlined("main.js", SCRIPT_IMPORT, set()))


def viewer_styles() -> str:
    return _inlined("viewer.css", STYLE_IMPORT, set())


def _inlined(name: str, imports: re.Pattern[str], seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    text = asset("viewer", name)
    return "".join([*(_inlined(other, imports, seen) for other in imports.findall(text)), imports.sub("", text)])


def csp_hash(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
