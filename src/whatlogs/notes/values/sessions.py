"""Turns a snippet into the program that a reader would type at a console."""

from __future__ import annotations

import re

from whatlogs.notes.finding.scanning import pieces
from whatlogs.notes.values import wording
from whatlogs.notes.values.written import read_value

SCRIPT = re.compile(r"(<script\b[^<>]*>)(.*?)(</script\s*>|\Z)", re.DOTALL | re.IGNORECASE)
WAITS_FOR_ITS_PAGE = re.compile(r"""\bwindow\.(?:onload\s*=|addEventListener\(['"]load)|['"]DOMContentLoaded['"]""")
PAGE_LOADS = """
;globalThis.document && setTimeout(() => {
  document.dispatchEvent(new Event('DOMContentLoaded', { bubbles: true }));
  window.dispatchEvent(new Event('load'));
});"""


def ending(code: str) -> str:
    """What to run after the code. At a console, the page has long been loaded; a page's script may wait for that."""
    return PAGE_LOADS if WAITS_FOR_ITS_PAGE.search(code) else ""


def split_page(page: str) -> tuple[str, str]:
    """A page's scripts, each at its place among blanks, and its markup without them."""
    stretches = SCRIPT.split(page)
    blanked = (text if index % 4 == 2 else _blanked(text) for index, text in enumerate(stretches))
    return "".join(blanked), "".join(stretches[::4])


def with_semicolons(code: str) -> str:
    """Ends each statement whose value a comment gives, if the next line would otherwise continue it.

    Lines keep their numbers, and comments their distance from the end of the line.
    """
    ends, previous_end, comments = [0], 0, list[str]()
    lists_signs = False  # every line so far starts with `+` or `-`
    for piece in pieces(code):
        if piece.kind == "comment":
            comments.append(code[piece.start + 2 : piece.end].strip())
        elif piece.kind != "newline":
            between, is_a_sign = code[previous_end : piece.start], code[piece.start] in "+-"
            if (
                previous_end
                and between.endswith("\n")
                and (_joins_the_line_above(code[piece.start : piece.start + 2]) or (comments and is_a_sign))
                and _ends_an_operand(code[previous_end - 1])
                and (
                    any(map(_states_a_result, comments))
                    or lists_signs
                    # After a mere blank line, the note may be showing just this trap.
                    or ("\n\n" in between and "Error" not in code)
                )
            ):
                ends.append(previous_end)
            lists_signs = is_a_sign if not previous_end else lists_signs and (is_a_sign or "\n" not in between)
            previous_end, comments = piece.end, []
    return ";".join(code[start:end] for start, end in zip(ends, [*ends[1:], len(code)], strict=True))


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _joins_the_line_above(start: str) -> bool:
    return start[0] in "[(`{" or (start[0] in "-+/" and start[1:].strip() not in ("", "/", "*"))


def _ends_an_operand(character: str) -> bool:
    return character.isalnum() or character in "_$)]}'\"`"


def _states_a_result(comment: str) -> bool:
    return bool(wording.LEAD.match(comment) or wording.ERROR.match(comment) or read_value(comment))
