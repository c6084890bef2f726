"""The `// Output:` block for a puzzle file that has none."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.model.profile import Runtime
from whatlogs.model.verdicts import Ground
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import Edit
from whatlogs.notes.fixing.hazards import ENDS_HTML, UNWRITABLE
from whatlogs.notes.judging.exact_blocks import block_lines
from whatlogs.notes.judging.trials import Trial, Trials
from whatlogs.notes.phrases import has_any
from whatlogs.notes.reading.tokens import key_of

PRINTS = re.compile(r"\b(?:console|alert|stdout)\b")
LONGEST_BLOCK = 200  # lines


def output_blocks(snippet: Snippet, only: Runtime | None = None) -> Iterator[list[Edit]]:
    """The answer to add at the end of a puzzle file, if it is certain. With `only`, that runtime's own block."""
    if snippet.code.startswith("#!") or not PRINTS.search(snippet.code):
        return
    trials, chosen = Trials(snippet), []
    for runtimes in [frozenset({only})] if only else required_by(snippet):
        tried = map(trials.of, trials.in_order(runtimes))
        trial = next((each for each in tried if not each.cannot_run or _throws_on_purpose(snippet, each)), None)
        if trial is None or (trial.doubt and not _throws_on_purpose(snippet, trial)):
            return
        chosen.append(trial)
    lines = _block(chosen[0], f"Output ({only}):" if only else "Output:")
    for trial in chosen[1:]:
        if _identities(trial) != _identities(chosen[0]):
            lines += _block(trial, f"Output ({trial.runtime}):")
    prints = all(any(map(key_of, outcome.lines)) for trial in chosen for outcome in trial.outcomes)
    unsafe = any(UNWRITABLE.search(line) or (snippet.is_page and has_any(line, ENDS_HTML)) for line in lines)
    if prints and len(lines) <= LONGEST_BLOCK and not unsafe:
        lines = ["<!--", *lines, "-->"] if snippet.is_page else [f"// {line}".rstrip() for line in lines]
        end = snippet.lines[-1]
        lines = lines[end.text.strip() == lines[0] :]  # the author may have left an empty block
        yield [Edit(end._replace(start=end.end), "".join(f"\n{line}" for line in lines))]


def _throws_on_purpose(snippet: Snippet, trial: Trial) -> bool:
    """A TypeError or the like is part of the answer in a file that names its runtime, and a mishap in any other."""
    throws = trial.doubt is not None and trial.doubt.ground is Ground.THROWS
    return throws and not trial.uncertainty and snippet.is_declared_puzzle


def _identities(trial: Trial) -> set[object]:
    return {outcome.identity for outcome in trial.outcomes}


def _block(trial: Trial, label: str) -> list[str]:
    return [
        line
        for index, outcome in enumerate(trial.outcomes)
        for line in ("Or:" if index else label, *block_lines(outcome))
    ]
