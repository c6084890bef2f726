"""Applies fixes to a file's own text, so that every other byte stays."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from pathlib import Path

from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Edit
from whatlogs.notes.judging.trials import Trial, Trials
from whatlogs.notes.reading.tokens import key_of
from whatlogs.results import Outcome, Runtime
from whatlogs.source import Source

LINE_END = re.compile(r"\r\n|\r|\n")
UNSAFE_IN_COMMENT = re.compile("[\x00-\x08\x0b-\x1f\x7f\u2028\u2029]|-->|@(?:runtime|click)\\b")
LONGEST_BLOCK = 200  # lines


def applied(text: str, edits: list[Edit]) -> str:
    """`text` is the file as it was saved. The edits point into its `Source`, which has other line ends and no BOM."""
    starts = [int(text.startswith("\ufeff")), *(match.end() for match in LINE_END.finditer(text))]
    line_end = first[0] if (first := LINE_END.search(text)) else "\n"

    def offset(source: Source, position: int) -> int:
        line = source.line_at(position) - 1
        return starts[line] + position - source.line_starts[line]

    for (source, start, end), replacement in sorted(edits, key=lambda edit: edit.span[1:], reverse=True):
        text = text[: offset(source, start)] + replacement.replace("\n", line_end) + text[offset(source, end) :]
    return text


def output_blocks(snippet: Snippet, only: Runtime | None = None) -> Edit | None:
    """The answer to add at the end of a puzzle file, if it is certain. With `only`, that runtime's own block."""
    trials = Trials(snippet)
    chosen = []
    for runtimes in [frozenset({only})] if only else required_by(snippet):
        able = (trial for trial in map(trials.of, trials.in_order(runtimes)) if not trial.cannot_run)
        if (trial := next(able, None)) is None or trial.doubt:
            return None
        chosen.append(trial)
    lines = _block(chosen[0], f"Output ({only}):" if only else "Output:")
    for trial in chosen[1:]:
        if _identities(trial) != _identities(chosen[0]):
            lines += _block(trial, f"Output ({trial.runtime}):")
    prints = all(any(map(key_of, outcome.lines)) for trial in chosen for outcome in trial.outcomes)
    if not prints or len(lines) > LONGEST_BLOCK or any(map(UNSAFE_IN_COMMENT.search, lines)):
        return None
    is_page = snippet.extension in (".html", ".htm")
    lines = ["<!--", *lines, "-->"] if is_page else [f"// {line}".rstrip() for line in lines]
    end = snippet.lines[-1]
    return Edit(end._replace(start=end.end), "".join(f"\n{line}" for line in lines))


def _identities(trial: Trial) -> set[object]:
    return {outcome.identity for outcome in trial.outcomes}


def _block(trial: Trial, label: str) -> list[str]:
    return [
        line for index, outcome in enumerate(trial.outcomes) for line in ("Or:" if index else label, *_shown(outcome))
    ]


def _shown(outcome: Outcome) -> list[str]:
    return [*outcome.lines, *(f"Uncaught {error}" for error in outcome.errors)]


def write_atomically(path: Path, text: str) -> None:
    """Through a symlink, and keeping the file's permissions."""
    target = path.resolve()
    if not os.access(target, os.W_OK):
        raise PermissionError(13, os.strerror(13))
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".whatlogs-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            os.fsync(file.fileno())
        shutil.copymode(target, name)
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)
