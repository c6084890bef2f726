"""Syntax that is newer than ES2019, and so a SyntaxError in Node 10."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from whatlogs.frontend import ir
from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error
from whatlogs.model.notices import EarlyError
from whatlogs.model.profile.engine import NODE10_EDITION, Engine


def check_edition(program: ir.Program, engine: Engine) -> None:
    if engine.edition <= NODE10_EDITION and (error := _first_newer_syntax(program)):
        raise error.with_traceback(None)


@lru_cache(maxsize=2)
def _first_newer_syntax(program: ir.Program) -> EarlyError | None:
    found = [(node.span, message) for node in _all_nodes(program) if (message := _complaint(node))]
    return syntax_error(*min(found, key=lambda each: each[0].start)) if found else None


def _all_nodes(root: ir.Node) -> Iterator[ir.Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += ir.children(node)
        if isinstance(node, ir.Body | ir.Block | ir.Switch):
            pending += node.declarations.functions


def _complaint(node: ir.Node) -> str | None:
    match node:
        case ir.OptionalChain():
            return "Unexpected token ."
        case ir.Logical(operator="??") | ir.Assign(operator="??"):
            return "Unexpected token ?"
        case ir.Assign(operator="&&" | "||"):
            return "Unexpected token ="
        case ir.Constant(value=float() | int()) if "_" in node.span.text:
            return INVALID_TOKEN
        case ir.RegExpLiteral() if not set(node.flags).isdisjoint("dv"):
            return "Invalid regular expression flags"
        case ir.ClassElement(key=str()):
            return INVALID_TOKEN
        case ir.ClassElement(kind="block"):
            return "Unexpected token {"
        case ir.ClassElement(kind="field", key=ir.Expression(span=key)):
            following = re.compile(r"[^\s\]]").search(key.source.text, key.end)
            assert following  # the class has yet to close
            return "Unexpected identifier" if following[0].isalpha() else f"Unexpected token {following[0]}"
    return None
