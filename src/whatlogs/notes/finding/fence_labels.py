"""What a fence's options, the line above it and its comments say about the kind of code."""

from __future__ import annotations

import re

from whatlogs.frontend.named_files import file_in_label
from whatlogs.notes import phrases

MODULE_OPTION = re.compile(r"(?<![\w./-])(?:esm|module|mjs|mts)(?![\w./-])|\.m[jt]s\b", re.IGNORECASE)
MODULE_LABEL = re.compile(
    rf"\W{{0,8}}(?:(?:as|in) (?:an? )?|在 ?)?(?:{phrases.MODULE.pattern})(?: ?(?:version|中|下|写法))?\W{{0,8}}",
    re.IGNORECASE,
)


def says_module(info: str, lead: str, code: str) -> bool:
    """Whether the options, the line above the fence or a comment that opens it label the code as an ES module."""
    opening = code.partition("\n")[0].strip()
    labels = (lead, opening) if opening.startswith(("//", "/*")) else (lead,)
    return MODULE_OPTION.search(info) is not None or any(
        MODULE_LABEL.fullmatch(label) or (file_in_label(label) or "").endswith((".mjs", ".mts")) for label in labels
    )
