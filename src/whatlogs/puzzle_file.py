"""What surrounds the code in a puzzle: a Markdown fence, and directives in comments."""

from __future__ import annotations

import re

from whatlogs.source import Source, Span

FENCED = re.compile(r"\s*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?P<code>.*?)(?:\n\s*(?P=fence)[`~]*\s*)?", re.DOTALL)


def without_fence(source: Source) -> Source:
    """The fence's lines become blank, so that line numbers stay those of the file."""
    if not (match := FENCED.fullmatch(source.text)):
        return source
    return Source("\n" * source.text.count("\n", 0, match.start("code")) + match["code"], source.path)


def directives(source: Source, name: str) -> list[Span]:
    """The text after each `// @name` or `<!-- @name -->`."""
    pattern = rf"(?://|<!--)[^\S\n]*@{name}[^\S\n]+(\S.*?)[^\S\n]*(?:-->|$)"
    return [Span(source, *match.span(1)) for match in re.finditer(pattern, source.text, re.MULTILINE)]
