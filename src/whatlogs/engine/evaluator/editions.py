"""Syntax that only some engines reject, mostly because it is too new for them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from whatlogs.frontend import ir
from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError, not_modelled
from whatlogs.model.profile.engine import Engine


def check_edition(program: ir.Program, engine: Engine) -> None:
    if engine.rejects_strict_call_targets and program.strict_call_targets:
        raise syntax_error(*program.strict_call_targets[0])
    if not engine.has_es2020_syntax and (error := _first_newer_syntax(program)):
        raise error.with_traceback(None)
    if engine.has_es2020_syntax and engine.edition < 2025:
        _check_recent_syntax(program, engine)


def _check_recent_syntax(program: ir.Program, engine: Engine) -> None:
    for node in sorted(all_nodes(program), key=lambda each: each.span.start):
        match node:
            case ir.Using():
                raise syntax_error(node.span, Message.UNEXPECTED_IDENTIFIER(token=node.name.name))
            case ir.RegExpLiteral() if not engine.has_regexp_flags(node.flags):
                raise syntax_error(node.span, "Invalid regular expression flags")
            # Before ES2023, an async generator awaited once more for each value that it passed on.
            case ir.Function(is_async=True, is_generator=True) if engine.edition < 2023:
                if any(isinstance(each, ir.Yield) and each.delegate for each in all_nodes(node)):
                    raise not_modelled("async function* () { yield* … }", node.span)


@lru_cache(maxsize=256)
def _first_newer_syntax(program: ir.Program) -> EarlyError | None:
    found = [(node.span, message) for node in all_nodes(program) if (message := _node10_error(node))]
    return syntax_error(*min(found, key=lambda each: each[0].start)) if found else None


def all_nodes(root: ir.Node) -> Iterator[ir.Node]:
    """`root` and all below it, also inside functions. A node comes before its children."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += ir.children(node)
        if isinstance(node, ir.Body | ir.Block | ir.Switch):
            pending += node.declarations.functions


def _node10_error(node: ir.Node) -> str | None:
    match node:
        case ir.Using():
            return Message.UNEXPECTED_IDENTIFIER(token=node.name.name)
        case ir.OptionalChain():
            return Message.UNEXPECTED_TOKEN(token=".")
        case ir.Logical(operator="??") | ir.Assign(operator="??"):
            return Message.UNEXPECTED_TOKEN(token="?")
        case ir.Assign(operator="&&" | "||"):
            return Message.UNEXPECTED_TOKEN(token="=")
        case ir.Constant(value=float() | int()) if "_" in node.span.text:
            return INVALID_TOKEN
        case ir.RegExpLiteral() if not set(node.flags).isdisjoint("dv"):
            return "Invalid regular expression flags"
        case ir.ClassElement(key=str()):
            return INVALID_TOKEN
        case ir.ClassElement(kind="block"):
            return Message.UNEXPECTED_TOKEN(token="{")
        case ir.ClassElement(kind="field", key=ir.Expression(span=key)):
            following = re.compile(r"[^\s\]]").search(key.source.text, key.end)
            assert following  # the class has yet to close
            message = Message.UNEXPECTED_IDENTIFIER if following[0].isalpha() else Message.UNEXPECTED_TOKEN
            return message(token=following[0])
    return None
