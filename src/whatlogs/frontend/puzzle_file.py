"""A puzzle as people save it: its bytes, its directives and its answer."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source, Span
from whatlogs.runtimes import NAMES, runtime_named

OUTPUT_LABEL = r"Output(?: \([\w, -]+\))?:"
OPENS_WITH_TAG = re.compile(r"\s*(?:<!--(?s:.*?)-->\s*)*+<[!a-zA-Z][^-]")


def read_source(path: str | os.PathLike[str]) -> Source:
    return Source(read_text(path, limits.SOURCE_BYTES), os.path.normpath(path))


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """The text of a file, exactly as it was saved."""
    try:
        with open(path, "rb") as file:
            return decode(file.read(limit + 1), limit)
    except FileNotFoundError:
        raise Refusal(Problem.MISSING_FILE) from None
    except OSError as error:
        if os.path.isdir(path) and os.access(path, os.R_OK):
            raise Refusal(Problem.IS_A_FOLDER) from None
        raise Refusal(Problem.UNREADABLE, cause=error.strerror or type(error).__name__) from None


def decode(data: bytes, limit: int) -> str:
    if len(data) > limit:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=limit)
    if 0 in data[:2]:  # valid UTF-8, but no text starts so
        raise Refusal(Problem.NOT_UTF8, line=1)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise Refusal(Problem.NOT_UTF8, line=data.count(b"\n", 0, error.start) + 1) from None


def is_page(source: Source) -> bool:
    """HTML, by its name or because it starts with a tag, as no script does."""
    return source.path.lower().endswith((".html", ".htm")) or OPENS_WITH_TAG.match(source.text) is not None


def scripts(source: Source) -> list[Span]:
    """The JavaScript in it, which is all of it unless it is a page."""
    if not is_page(source):
        return [source.whole()]
    return [Span(source, *part.span("code")) for part in _page_parts(source) if part["code"] is not None]


def markup_comments(source: Source) -> list[Span]:
    parts = _page_parts(source) if is_page(source) else ()
    return [Span(source, *part.span()) for part in parts if part["code"] is None]


def _page_parts(page: Source) -> Iterator[re.Match[str]]:
    """Comments and scripts are found together, since either may hold what looks like the other."""
    return re.finditer(r"(?is)<!--.*?(?:-->|\Z)|<script\b[^<>]*>(?P<code>.*?)(?:</script|\Z)", page.text)


def without_answer(source: Source) -> str:
    """The text without the `Output:` block at its end, so the offsets of its code stay."""
    if is_page(source):
        in_markup = rf"<!--\s*{OUTPUT_LABEL}(?s:(?!-->).)*+-->\s*\Z"
        in_last_script = rf"(?m:^)// {OUTPUT_LABEL}\n(?://.*\n)*+(?=</script>\s*\Z)"  # where a paste has it
        return re.sub(f"{in_markup}|{in_last_script}", "", source.text).rstrip()
    end = len(source.lines)
    for index, line in reversed(list(enumerate(source.lines))):
        if line.strip() and not line.startswith("//"):
            break
        end = index if re.fullmatch(rf"// {OUTPUT_LABEL}\s*", line) else end
    return "\n".join(source.lines[:end]).rstrip()


def directives(source: Source, name: str) -> list[Span]:
    """The text after each `// @name` or `<!-- @name -->`."""
    if f"@{name}" not in source.text:
        return []
    pattern = rf"(?://|<!--)[^\S\n]*@{name}[^\S\n]+(\S.*?)[^\S\n]*(?:-->|$)"
    return [Span(source, *match.span(1)) for match in re.finditer(pattern, source.text, re.MULTILINE)]


def listed_clicks(source: Source) -> tuple[str, ...]:
    """The selectors in `@click` directives."""
    return tuple(span.text for span in directives(source, "click"))


def listed_runtimes(source: Source) -> list[Runtime]:
    """The runtimes in `@runtime` directives."""
    runtimes = []
    for span in directives(source, "runtime"):
        for name in span.text.replace(",", " ").split():
            try:
                runtimes.append(runtime_named(name))
            except ValueError:
                raise Refusal(Problem.UNKNOWN_RUNTIME, span, name=name, runtimes=", ".join(NAMES)) from None
    return runtimes
