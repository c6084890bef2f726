"""Compares a puzzle file's `// Output:` block with an outcome, letter for letter.

Only blank lines and the spaces around a line do not count, since a comment does not keep them.
"""

from __future__ import annotations

from whatlogs.model.results import Outcome, bare_error
from whatlogs.model.source import Span
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.reading.tokens import ELLIPSIS, key_of

UNCAUGHT = "Uncaught "
NO_QUOTES = str.maketrans("", "", "'\"`")


def block_lines(outcome: Outcome) -> list[str]:
    """The block that states this outcome."""
    return [*outcome.lines, *(UNCAUGHT + error for error in outcome.errors)]


def is_exact(claim: Claim, outcome: Outcome) -> bool:
    """Of a run that was cut off, a block can state only the beginning, with `...` as its last line."""
    parts, printed = claim.parts, _comparable(block_lines(outcome))
    if outcome.endless:
        if len(parts) < 2 or parts[-1].text != ELLIPSIS:
            return False
        parts, printed = parts[:-1], _comparable(outcome.lines)[: len(parts) - 1]
    return len(parts) == len(printed) and all(map(_states, parts, printed))


def quotes_every_line(claim: Claim, outcome: Outcome) -> bool:
    """Whether each line stands in the block in its turn, perhaps among quotes, list marks and remarks."""
    text, position = _squeezed("".join(part.text for part in claim.parts)), 0
    for line in (_squeezed(line) for line in (*outcome.lines, *outcome.errors)):
        if (position := text.find(line, position)) < 0:
            return False
        position += len(line)
    return not outcome.endless


def has_only_output(claim: Claim, outcome: Outcome) -> bool:
    """Whether each line of the block is an error or some spelling of a printed line, so it holds no remarks."""
    printed = set(map(key_of, outcome.lines))
    return all(part.text.startswith(UNCAUGHT) or key_of(part.text) in printed for part in claim.parts)


def only_moves_errors(claim: Claim, outcome: Outcome) -> bool:
    """Whether the block is exact but for having its errors among the printed lines, as a console may."""
    moved = sorted(claim.parts, key=lambda part: part.text.startswith(UNCAUGHT))
    return is_exact(Claim(moved, claim.confidence), outcome)


def _comparable(lines: list[str]) -> list[str]:
    return [text for line in lines for row in line.split("\n") if (text := row.replace("\xa0", " ").strip())]


def _states(part: Span, printed: str) -> bool:
    if part.text.startswith(UNCAUGHT) and UNCAUGHT + bare_error(part.text) == printed:
        return True
    # In a comment of several lines, a printed `*` or `//` may have been taken for the comment's own mark.
    return printed in (part.text, part.source.lines[part.line - 1].strip())


def _squeezed(text: str) -> str:
    return "".join(text.translate(NO_QUOTES).split())
