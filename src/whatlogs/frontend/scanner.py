"""Tokens without a tree, for text that the parser cannot be trusted with."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache

from whatlogs.frontend.characters import LINE_BREAKS, SPACES
from whatlogs.frontend.words import CONTEXTUAL, RESERVED, VALUE_KEYWORDS, words
from whatlogs.model.records import NamedTuple


class Kind(Enum):
    COMMENT = auto()
    NAME = auto()
    KEYWORD = auto()  # a reserved word that is not after a dot
    NUMBER = auto()
    STRING = auto()
    TEMPLATE = auto()  # one stretch of text with its delimiters: `a${ or }b`
    REGEX = auto()
    PUNCTUATOR = auto()
    BROKEN = auto()  # a stray character, or the opening of something that never ends
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    ends_operand: bool
    certain: bool  # false from the first slash that could be either a division or a regex
    opens_header: bool = False  # a parenthesis after it is followed by a statement


HEADERS = words("if for while with")
UNCLEAR_BEFORE_SLASH = words("} ++ -- await yield of")
# The next token, when it is neither a regex nor the rest of a template.
TOKEN = rf"""(?xs) [ \t\v\f{SPACES}{LINE_BREAKS}]*+ (?:
    (?P<COMMENT> (?://|\A\#!) [^{LINE_BREAKS}]* | /\*.*?\*/ )
  | (?P<NUMBER> 0[xXoObB][0-9a-fA-F_]+n? | 0[0-7]+(?![0-9])
      | (?: [0-9][0-9_]*n | (?:[0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*) (?:[eE][-+]?[0-9_]+)? ) )
  | (?P<NAME> \#? (?: [A-Za-z0-9_$] | \\u\{{\w*\}} | \\u | [^\x00-\x7f{SPACES}{LINE_BREAKS}] )++ )
  | (?P<STRING> "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' )
  | (?P<PUNCTUATOR> \.\.\. | => | \+\+ | -- | [=!]==? | \?\.(?![0-9]) | (?:>>>|<<|>>|\*\*|&&|\|\||\?\?|[-+*%&|^<>])=?
      | /(?!\*)=? | [][(){{}};,~?:.=!] )
  | (?P<BROKEN> /\*|. )
  | (?P<END> ) )"""
ASCII_TOKEN = TOKEN.replace(SPACES, "").replace(LINE_BREAKS, r"\n")  # compiles in half the time
TEMPLATE = r"(?s).(?:[^`\\$]|\\.|\$(?!\{))*+(?:`|\$\{)"
REGEX = rf"/(?:[^/\\\[{LINE_BREAKS}]|\\.|\[(?:[^\]\\{LINE_BREAKS}]|\\.)*+\])++/[A-Za-z]*"
REST_OF_LINE = f"[^{LINE_BREAKS}]*"

compiled = cache(re.compile)


def has_line_break(text: str) -> bool:
    return any(line_break in text for line_break in LINE_BREAKS)


def scan(text: str, html_comments: bool = True) -> Iterator[Token]:
    """Every token and comment, ending with `Kind.END`."""
    previous = Token(Kind.END, "", 0, 0, ends_operand=False, certain=True)
    openers: list[str] = []  # "header" for the parenthesis of `if (`, "`" for a substitution
    offset, certain = 0, True
    pattern = compiled(ASCII_TOKEN if text.isascii() else TOKEN)
    while match := pattern.match(text, offset):
        group = match.lastgroup or "END"
        kind, (start, offset) = Kind[group], match.span(group)
        lexeme, longer = match[group], None
        if html_comments and _starts_html_comment(text, start, previous):
            kind, longer = Kind.COMMENT, REST_OF_LINE
        elif lexeme == "`" or (lexeme == "}" and openers[-1:] == ["`"]):
            kind, longer = Kind.TEMPLATE, TEMPLATE
        elif lexeme in ("/", "/="):
            certain = certain and previous.text not in UNCLEAR_BEFORE_SLASH
            if not previous.ends_operand:
                kind, longer = Kind.REGEX, REGEX
        elif lexeme in RESERVED and previous.text not in (".", "?."):
            kind = Kind.KEYWORD
        if longer:
            whole = compiled(longer).match(text, start)
            kind, offset = (kind, whole.end()) if whole else (Kind.BROKEN, _broken_token_end(text, start))
        elif kind is Kind.BROKEN:
            offset = _broken_token_end(text, start)
        lexeme = text[start:offset]
        opens_header = lexeme in HEADERS if kind is Kind.KEYWORD else lexeme == "await" and previous.opens_header
        ends_operand = _track_brackets(kind, lexeme, previous, openers)
        if lexeme in ("++", "--"):
            ends_operand = previous.ends_operand and not has_line_break(text[previous.end : start])
        elif lexeme == "!":  # TypeScript's `a!`
            ends_operand = previous.ends_operand and previous.end == start and previous.text not in CONTEXTUAL
        token = Token(kind, lexeme, start, offset, ends_operand, certain, opens_header)
        yield token
        if kind is Kind.END:
            return
        if kind is not Kind.COMMENT:
            previous = token


def _starts_html_comment(text: str, start: int, previous: Token) -> bool:
    if text.startswith("-->", start):
        return previous.kind is Kind.END or has_line_break(text[previous.end : start])
    return text.startswith("<!--", start)


def _broken_token_end(text: str, start: int) -> int:
    """The end of a broken token: as far as the engine would have read."""
    if text.startswith(("`", "}", "/*"), start):
        return len(text)
    line = compiled(REST_OF_LINE).match(text, start) if text[start] in "'\"/" else None
    return line.end() if line else start + 1


def _track_brackets(kind: Kind, lexeme: str, previous: Token, openers: list[str]) -> bool:
    """Updates the open brackets, and says whether the token can end an operand."""
    if kind is Kind.TEMPLATE:
        if lexeme[0] == "}":
            openers.pop()
        if lexeme[-1] == "{":
            openers.append("`")
        return lexeme[-1] == "`"
    if kind is not Kind.PUNCTUATOR:
        return kind is not Kind.KEYWORD or lexeme in VALUE_KEYWORDS
    if lexeme in ("(", "[", "{"):
        openers.append("header" if lexeme == "(" and previous.opens_header else lexeme)
    elif lexeme in (")", "]", "}") and openers:
        return openers.pop() in ("(", "[")
    return False
