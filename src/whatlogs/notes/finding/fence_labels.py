"""What a fence's options, the line above it and its comments say about the code: its file name and its kind."""

from __future__ import annotations

import re

from whatlogs.notes import phrases

FILE_NAME = r"[\w@./-]{0,120}\w\.(?:[cm]?[jt]s|[jt]sx|json|html?)\b"
FILE_OPTION = re.compile(rf"(?<![\w@./-]){FILE_NAME}", re.ASCII)
# `a.js`, `**a.js**:`, `📁 a.js`, `--- a.js ---`, `File: a.js`, `@filename: a.js`, `a.js 文件`, `a.js (the entry)`.
FILE_LABEL = re.compile(
    rf"\W{{0,40}}?(?:(?:file ?(?:name)?|module|in|文件名?|模块|ファイル)\W{{1,4}})?(?P<name>(?a:{FILE_NAME}))"
    r"\W{0,4}(?:file|module|文件|模块|[(（][^()（）]{0,40}[)）])?\W{0,40}",
    re.IGNORECASE,
)
PRODUCTS = frozenset({"node.js", "vue.js", "next.js", "react.js", "nuxt.js", "express.js", "three.js"})
MODULE_OPTION = re.compile(r"(?<![\w./-])(?:esm|module|mjs|mts)(?![\w./-])|\.m[jt]s\b", re.IGNORECASE)
MODULE_LABEL = re.compile(
    rf"\W{{0,8}}(?:(?:as|in) (?:an? )?|在 ?)?(?:{phrases.MODULE.pattern})(?: ?(?:version|中|下|写法))?\W{{0,8}}",
    re.IGNORECASE,
)


def file_in_options(info: str) -> str | None:
    """The name in `js title="a.js"`, `js[a.js]` or `js:a.js`."""
    match = FILE_OPTION.search(info)
    return match[0] if match and match[0].lower() not in PRODUCTS else None


def file_in_label(text: str) -> str | None:
    """The name in a comment or a line of prose that does nothing but name a file."""
    match = FILE_LABEL.fullmatch(text.strip())
    return match["name"] if match and match["name"].lower() not in PRODUCTS else None


def says_module(info: str, lead: str, code: str) -> bool:
    """Whether the options, the line above the fence or a comment that opens it label the code as an ES module."""
    opening = code.partition("\n")[0].strip()
    labels = (lead, opening) if opening.startswith(("//", "/*")) else (lead,)
    return MODULE_OPTION.search(info) is not None or any(
        MODULE_LABEL.fullmatch(label) or (file_in_label(label) or "").endswith((".mjs", ".mts")) for label in labels
    )
