"""A rough reading of JavaScript that may have prose mixed into it, where a parser would give up."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.model.records import NamedTuple

PIECE = re.compile(
    r"""(?P<comment>(?<![\\:])//.*|/\*[\s\S]*?\*/|<!--[\s\S]*?-->)
      | (?P<string>(?<!\\)(?:'(?:\\.|[^'\\\n])*+'|"(?:\\.|[^"\\\n])*+"|`(?:\\.|[^`\\])*+`))
      | (?P<open>[(\[{]) | (?P<close>[)\]}]) | (?P<newline>\n)
      | (?P<foreign>[^\x00-\x7f\s] | (?:/\*|<!--)[\s\S]*)  # also a comment that never ends
      | (?P<other>[\w$]+|\S)""",
    re.VERBOSE | re.ASCII,
)
STATEMENT = re.compile(
    r"""\s*+;?\s*+(?:
        (?:const|let|var)\s+(?:[\w$]+\s*(?:[=;,]|$)|[{\[]) | (?:async\s+)?function\b[\s*]*+[\w$]*+\s*\(
      | class\s+[\w$]+\s*(?:extends\b|\{) | (?:for|while|if|switch)\s*(?:await\s*)?\( | (?:try|do)\s*\{
      | import\s.*['"] | export\s+(?:default|const|function|async|class)\b | ['"]use\ strict
      | delete\s+[\w$]+[.\[]\w
      | (?:await\s+|new\s+|return\s+)*[A-Za-z_$][\w$]*(?:\.[\w$]+|\[[^\]]*\])*\s?(?:\(|[-+]?=[^=>]|\+\+|--;?$)
      | [(!]\s*(?:async\b|function\b|\() | \[.*\]\s*\. | (?:Promise|[\w$]+(?:\.[\w$]+)+)\s*$
    )""",
    re.VERBOSE | re.ASCII,
)
SURE_SIGN = re.compile(
    r"\b(?:console\s*\.\s*\w+|alert|set(?:Timeout|Interval|Immediate)|queueMicrotask|nextTick|require)\s*\("
    r"|\bfunction\b[\s*]*+[\w$]*+\s*\(|\)\s*=>|\b(?:const|let|var)\s+[\w${\[][^=\n]{0,200}="
    r"|\.then\s*\(|^[ \t]*class\s+\w.*\{|\bawait\s+[\w.]+\s*\(",
    re.MULTILINE,
)


class Piece(NamedTuple):
    """A rough token. Its kind is the name of a group in `PIECE`."""

    kind: str
    start: int
    end: int
    depth: int  # of the brackets that are open after it


def pieces(text: str, start: int = 0) -> Iterator[Piece]:
    depth = 0
    for match in PIECE.finditer(text, start):
        kind = match.lastgroup or ""
        depth += (kind == "open") - (kind == "close")
        if kind != "foreign" or not match[0].isspace():
            yield Piece(kind, match.start(), match.end(), depth)


def without_comments(text: str) -> str:
    return PIECE.sub(lambda match: "" if match.lastgroup == "comment" else match[0], text)


def looks_like_code(text: str) -> bool:
    """Whether the text is surely code and not output, which may hold brackets and even a printed function."""
    code = without_comments(text)
    return SURE_SIGN.search(code) is not None and any(map(STATEMENT.match, code.split("\n")))
