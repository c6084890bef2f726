"""Several files in one text, each under a comment or a fence title that names it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from whatlogs.frontend.pastes import FENCE, is_paste
from whatlogs.frontend.puzzle_file import is_page
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source

FILE_NAME = r"[\w@./-]{0,120}\w\.(?:[cm]?[jt]s|[jt]sx|json|html?|vue)\b"
FILE_OPTION = re.compile(rf"(?<![\w@./-]){FILE_NAME}", re.ASCII)
# `a.js`, `**a.js**:`, `📁 a.js`, `--- a.js ---`, `File: a.js`, `@filename: a.js`, `a.js 文件`, `a.js (the entry)`.
FILE_LABEL = re.compile(
    rf"\W{{0,40}}?(?:(?:file ?(?:name)?|module|in|文件名?|模块|ファイル)\W{{1,4}})?(?P<name>(?a:{FILE_NAME}))"
    r"\W{0,4}(?:file|module|文件|模块|[(（][^()（）]{0,40}[)）])?\W{0,40}",
    re.IGNORECASE,
)
PRODUCTS = frozenset({"node.js", "vue.js", "next.js", "react.js", "nuxt.js", "express.js", "three.js"})
ENTRY_NAMES = ("main", "index", "app")
MOST_FILES = 50
COMMENT_LINE = re.compile(r"\s{0,3}(?://+(.*)|/\*+(.*)\*/\s*|<!--(.*)-->\s*)")
COMMENTS = re.compile(r"(?m)^\s*//.*|/\*(?s:.*?)(?:\*/|\Z)|<!--(?s:.*?)(?:-->|\Z)")
LOADS = re.compile(
    r"""(?:\b(?:from|import|require|importScripts|\w{0,8}Worker|addModule|URL|src\s*=)\s*\(?|__dirname\s*[,+])\s*"""
    r"""['"`]([^'"`\n]{1,200})['"`]"""
)
COMMAND = re.compile(rf"\bnode +(?:--[\w-]+ +)*({FILE_NAME}|[\w-]+)", re.ASCII)


class Program(NamedTuple):
    """Each file is on the lines that it has in the whole text."""

    entry: Source  # its path is its name
    others: tuple[Source, ...]


def file_in_options(info: str) -> str | None:
    """The name in `js title="a.js"`, `js[a.js]` or `js:a.js`."""
    match = FILE_OPTION.search(info)
    return match[0] if match and match[0].lower() not in PRODUCTS else None


def file_in_label(text: str) -> str | None:
    """The name in a comment or a line of prose that does nothing but name a file."""
    match = FILE_LABEL.fullmatch(text.strip())
    return match["name"] if match and match["name"].lower() not in PRODUCTS else None


def stem(name: str) -> str:
    """The name without its folder and extension, which an import may spell differently."""
    path = PurePosixPath(name)
    return path.parent.name if path.stem == "index" and path.parent.name else path.stem


def loaded_stems(code: str) -> set[str]:
    """The files that the code refers to, as opposed to packages."""
    names = LOADS.findall(COMMENTS.sub("", code))
    return {stem(name) for name in names if name.startswith((".", "/", "@/", "~/")) or file_in_options(name)}


def split(source: Source) -> Program | None:
    """The files in a text, if one of them loads another. Otherwise its name comments are only comments."""
    if is_paste(source) and re.search(r"(?m)^\s*(?:```|~~~)", source.text):
        files = _files_in(_titles_as_comments(source), source.path)
    else:
        files = _files_in(source.lines, source.path)
    if not 1 < len(files) <= MOST_FILES or not _loaded_by_others(files):
        return None
    if not (entry := entry_among(files, source.text)):
        raise Refusal(Problem.SEVERAL_FILES)
    return Program(entry, tuple(file for file in files if file is not entry))


def entry_among(files: Sequence[Source], nearby_text: str) -> Source | None:
    """The file that starts the program, or None if that cannot be told."""
    if len({posixpath.normpath(file.path) for file in files}) < len(files):
        return None
    commands = set(map(stem, COMMAND.findall(nearby_text)))
    if started := [file for file in files if stem(file.path) in commands]:
        return started[0] if len(started) == 1 else None
    loaded = _loaded_by_others(files)
    roots = [file for file in files if file not in loaded and not file.path.endswith(".json")]
    if len(roots) != 1:
        roots = [file for file in roots or files if stem(file.path).lower() in ENTRY_NAMES]
    return roots[0] if len(roots) == 1 and loaded else None


def joined(entry: Source, name: str, others: Sequence[Source]) -> str:
    """One text that `split` takes apart again. The entry comes first, so that its line numbers stay."""
    parts = [entry.text.rstrip()]
    if not _name_on(entry.text.lstrip().partition("\n")[0]):
        parts[0] = f"{_name_comment(name, entry)}\n{parts[0]}"
    for file in others:
        text = file.text.strip("\n")
        is_named = _name_on(text.partition("\n")[0]) == file.path
        parts.append(text if is_named else f"{_name_comment(file.path, file)}\n{text}")
    return "\n\n".join(parts) + "\n"


def _name_comment(name: str, file: Source) -> str:
    return f"<!-- {name} -->" if is_page(file) else f"// {name}"


def _loaded_by_others(files: Sequence[Source]) -> list[Source]:
    loads = {file: loaded_stems(file.text) for file in files}
    return [file for file in files if any(stem(file.path) in loads[other] for other in files if other is not file)]


def _name_on(line: str) -> str | None:
    comment = COMMENT_LINE.fullmatch(line) if len(line) < 300 else None
    return file_in_label("".join(comment.groups(""))) if comment else None


def _files_in(lines: list[str], path: str) -> list[Source]:
    """The text cut at each comment that names a file. A stretch with no code in it is not a file."""
    names = {index: name for index, line in enumerate(lines) if (name := _name_on(line))}
    if not names or len(names) > MOST_FILES * 10:
        return []
    files, start = [], 0
    name = file_in_options(posixpath.basename(path.replace("\\", "/"))) or "snippet.js"
    for index, following in (*names.items(), (len(lines), "")):
        text = "\n".join(lines[start:index])
        if COMMENTS.sub("", text).strip():
            files.append(named_file(name, "\n" * start + text.rstrip() + "\n"))
            start = index
        name = following
    return files


def named_file(name: str, text: str) -> Source:
    """JSON has no comments, so there the name, and any answer below, are blanked out."""
    return Source(re.sub(r"(?m)^[^\S\n]*(?://.*|/\*.*\*/)$", "", text) if name.endswith(".json") else text, name)


def _titles_as_comments(source: Source) -> list[str]:
    """Only the code of the named fences, with a name comment in place of each one's opening line."""
    lines = [""] * len(source.lines)
    for fence in re.finditer(FENCE, source.text):
        at, code = source.line_at(fence.start()) - 1, fence["code"].split("\n")
        above = next((line for line in reversed(source.lines[max(at - 2, 0) : at]) if line.strip()), "")
        name = file_in_options(source.lines[at]) or file_in_label(above)
        if name or any(map(_name_on, code)):
            lines[at : at + len(code)] = [f"// {name}" if name else "", *code[:-1]]
        elif loaded_stems(fence["code"]):
            lines[at : at + len(code)] = ["// snippet.js", *code[:-1]]
    return lines
