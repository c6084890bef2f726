"""Finds edits to try on a text that the grammar rejects, and the error once there are none."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import tee

from whatlogs.frontend.diagnosis import ASSIGNMENTS, INFIX, check_tokens, explain
from whatlogs.frontend.edited_text import FILLER_MEMBER, Edit, EditedText, disguise, insert
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.repairs import find_repairs
from whatlogs.frontend.scanner import Kind, Token, has_line_break
from whatlogs.frontend.words import CONTEXTUAL, words
from whatlogs.native.syntax import JAVASCRIPT, Node

AFTER_TARGET = ASSIGNMENTS | words("in of")
STARTS_NOTHING = INFIX | words(") ] , : ;") | {""}
PLAIN_NAMES = CONTEXTUAL | {"undefined"}


def recover(reader: Reader, root: Node) -> list[Edit]:
    """The edits to try next. Raises when there are none."""
    edited, (to_check, to_keep) = reader.edited, tee(reader.tokens())
    check_tokens(edited, (token for token in to_check if token.kind is not Kind.COMMENT))
    everything = list(to_keep)
    repairs = find_repairs(edited, root, reader.module)
    if edits := simplify(edited, everything) or repairs:
        return edits
    tokens = [token for token in everything if token.kind is not Kind.COMMENT]
    index = min(bisect_right(tokens, reader.first_rejected(JAVASCRIPT), key=lambda token: token.end), len(tokens) - 1)
    if edits := _retry(edited, tokens, index):
        return edits
    raise explain(edited, root, tokens, index)


def simplify(edited: EditedText, tokens: Iterable[Token]) -> list[Edit]:
    """Hides what trips the grammar's lexer: comments, the insides of literals, and names such as `in_x`."""
    edits = (edit for token in tokens if token.certain for edit in _simplified(token))
    return [edit for edit in edits if not edited.data.startswith(edit.data, edit.offset)]


def _simplified(token: Token) -> Iterator[Edit]:
    if token.kind is Kind.COMMENT:
        yield Edit(token.start, (b"\n" if has_line_break(token.text) else b" ").ljust(len(token.text)))
    elif token.kind in (Kind.STRING, Kind.TEMPLATE):
        yield disguise(token.start + 1, token.end - (2 if token.text[-1] == "{" else 1))
    elif token.kind is Kind.REGEX:
        yield disguise(token.start + 1, token.start + token.text.rindex("/"))
    elif token.kind is Kind.NAME and (token.text.startswith("in") or "\\" in token.text):
        yield disguise(token.start + token.text.startswith("#"), token.end)


def _retry(edited: EditedText, tokens: list[Token], index: int) -> list[Edit]:
    """What to try when the parser gives up at `tokens[index]`. Lowering still checks the real text."""
    if index == 0:
        return []
    previous, culprit = tokens[index - 1], tokens[index]
    if previous.text == ")" and culprit.text in AFTER_TARGET:
        return [insert(previous.end, FILLER_MEMBER)]
    if previous.text == "]" and culprit.text == "=" and index > 1 and tokens[index - 2].text == ")":
        return [insert(tokens[index - 2].end, FILLER_MEMBER)]
    if culprit.text == "(" and previous.text == "?." and tokens[index - 2].text == ")":
        return [insert(previous.start, FILLER_MEMBER)]
    # https://tc39.es/ecma262/#sec-rules-of-automatic-semicolon-insertion
    on_new_line = b"\n" in edited.data[previous.end : culprit.start]
    if on_new_line and previous.text not in (";", "{") and culprit.text not in STARTS_NOTHING:
        return [insert(previous.end)]
    for token in (culprit, previous):
        if token.text in PLAIN_NAMES and edited.data.startswith(token.text.encode(), token.start):
            return [disguise(token.start, token.end)]
    return []
