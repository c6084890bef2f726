"""Which edits would put a snippet right, and how they go into a file so that every other byte stays."""

from __future__ import annotations

import errno
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.blocks import Prose
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Edit, Finding, overlap
from whatlogs.notes.judging.trials import Trial, Trials
from whatlogs.notes.reading.tokens import key_of
from whatlogs.results import Outcome, Runtime
from whatlogs.source import Source
from whatlogs.verdicts import Ground, Status

LINE_END = re.compile(r"\r\n|\r|\n")
# Printed text that cannot be written as it is: anywhere; in HTML; in a comment or fence; in Markdown's prose.
UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]|@(?:runtime|click)\\b|whatlogs:")
ENDS_HTML = re.compile(r"--!?>|<!--|</script", re.IGNORECASE)
ENDS_BLOCK = re.compile(r"\*/|```|~~~")
MARKUP = re.compile(r"<[a-zA-Z/!]|[|`]|^#+ ")
LONGEST_BLOCK = 200  # lines


def fixes_for(snippet: Snippet, findings: list[Finding]) -> Iterator[list[Edit]]:
    """What might put it right, best first."""
    fixable: list[Finding] = []
    states_a_race = any(comment.text.text == "Or:" for comment in snippet.comments)
    for finding in () if states_a_race else findings:
        is_new = not any(overlap(finding.place, other.place) for other in fixable)
        if finding.edits and is_new and not _breaks_out(snippet, finding):
            fixable.append(finding)
    if fixable:
        yield [edit for finding in fixable for edit in finding.edits]
    if snippet.is_file and findings[0].status is Status.UNCLAIMED:
        yield from _output_blocks(snippet)
    elif snippet.is_file and fixable and len(required_by(snippet)) > 1:
        yield from _output_blocks(snippet, fixable[0].runtime)  # the shared block is right for another runtime


def _breaks_out(snippet: Snippet, finding: Finding) -> bool:
    """Whether a printed line would end the comment, fence or cell that it is written in, or turn into markup."""
    written = "\n".join(edit.text for edit in finding.edits)
    blocks = (*snippet.before, *snippet.after)
    in_prose = any(isinstance(block, Prose) and overlap(block.line, finding.place) for block in blocks)
    is_mdx = snippet.lines[0].source.path.lower().endswith(".mdx")
    for line in map(str.strip, finding.actual or ()):
        is_code_span = f"`{line}`" in written and not re.search("[|`]", line)
        is_markup = in_prose and not is_code_span and (MARKUP.search(line) or (is_mdx and re.search("[{<]", line)))
        if line in written and (is_markup or any(each.search(line) for each in (UNWRITABLE, ENDS_HTML, ENDS_BLOCK))):
            return True
    return False


def _output_blocks(snippet: Snippet, only: Runtime | None = None) -> Iterator[list[Edit]]:
    """The answer to add at the end of a puzzle file, if it is certain. With `only`, that runtime's own block."""
    if snippet.code.startswith("#!") or not re.search(r"\b(?:console|alert|stdout)\b", snippet.code):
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
    is_page = snippet.extension in (".html", ".htm")
    unsafe = any(UNWRITABLE.search(line) or (is_page and ENDS_HTML.search(line)) for line in lines)
    if prints and len(lines) <= LONGEST_BLOCK and not unsafe:
        lines = ["<!--", *lines, "-->"] if is_page else [f"// {line}".rstrip() for line in lines]
        end = snippet.lines[-1]
        lines = lines[end.text.strip() == lines[0] :]  # the author may have left an empty block
        yield [Edit(end._replace(start=end.end), "".join(f"\n{line}" for line in lines))]


def _throws_on_purpose(snippet: Snippet, trial: Trial) -> bool:
    """A TypeError or the like is part of the answer in a file that names its runtime, and a mishap in any other."""
    throws = trial.doubt is not None and trial.doubt.ground is Ground.THROWS
    is_certain = trial.solution.complete and not trial.solution.assumptions
    return throws and is_certain and not trial.outcomes[0].endless and "@runtime" in snippet.code


def _identities(trial: Trial) -> set[object]:
    return {outcome.identity for outcome in trial.outcomes}


def _block(trial: Trial, label: str) -> list[str]:
    return [
        line for index, outcome in enumerate(trial.outcomes) for line in ("Or:" if index else label, *_shown(outcome))
    ]


def _shown(outcome: Outcome) -> list[str]:
    return [*outcome.lines, *(f"Uncaught {error}" for error in outcome.errors)]


def applied(text: str, edits: Iterable[Edit]) -> str:
    """`text` is the file as it was saved. The edits point into its `Source`, which has other line ends and no BOM."""
    line_ends = list(LINE_END.finditer(text))
    starts = [int(text.startswith("\ufeff")), *(match.end() for match in line_ends)]

    def offset(source: Source, position: int) -> int:
        line = source.line_at(position) - 1
        return starts[line] + position - source.line_starts[line]

    pieces, done = [], 0
    for span, replacement in sorted(edits, key=lambda edit: edit.span[1:]):
        line_end = line_ends[min(span.line, len(line_ends)) - 1][0] if line_ends else "\n"
        pieces += [text[done : offset(span.source, span.start)], replacement.replace("\n", line_end)]
        done = offset(span.source, span.end)
    return "".join(pieces) + text[done:]


def save(path: Path, text: str) -> None:
    """Atomically, through a symlink, and keeping the file's permissions and owner."""
    target, data = path.resolve(), text.encode()
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    status = target.stat()
    if status.st_nlink > 1:  # renaming would part it from its other names
        with target.open("r+b") as file:
            file.write(data)
            file.truncate()
        return
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".whatlogs-")
    try:
        with os.fdopen(handle, "wb") as copy:
            copy.write(data)
            copy.flush()
            os.fsync(handle)
        if sys.platform != "win32":
            with suppress(PermissionError):
                os.chown(name, status.st_uid, status.st_gid)
        shutil.copymode(target, name)
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)
