"""Expressions as SpiderMonkey quotes them in error messages. It works them out from its bytecode."""

from __future__ import annotations

import re

from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.value_sources import INTERMEDIATE, escaped, is_integer_key
from whatlogs.engine.evaluator.temporaries import MethodValue, Temporary
from whatlogs.frontend import ir

# What is made in place, or comes from one of two branches, has no text.
NAMELESS = (ir.ObjectLiteral, ir.Function, ir.Class, ir.Await, ir.OptionalChain)
LITERALS = (ir.Constant, ir.Null, ir.Template, ir.Function)
SHOWN_OPERATORS = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">="})


class NotKnown(Exception):
    """We cannot tell what SpiderMonkey makes of this expression."""


def decompile(node: ir.Expression) -> str | None:
    try:
        return _text(node)
    except NotKnown:
        return None


def _text(node: ir.Expression) -> str:
    match node:
        case ir.Identifier(name=name) if not name.startswith(".") and not _may_lose_its_name(node):
            return name
        case ir.This():
            return "this"
        case ir.NewTarget():
            return "new.target"
        case ir.Null():
            return "null"
        case ir.Constant(value=str(text)):
            return escaped(text, '"')
        case ir.Constant(value=bool(value)):
            return to_string(value)
        case ir.Constant(value=float(number)):
            return to_string(number) if is_integer_key(to_string(number)) else INTERMEDIATE
        case ir.RegExpLiteral() if node.span.text.isascii() and len(node.flags) < 2:
            return node.span.text
        case ir.ArrayLiteral(elements=elements) if not any(isinstance(each, ir.Spread) for each in elements):
            return "[...]" if elements else "[]"
        case ir.Member(object=base, key=key):
            return _text(base) + _access(key)
        case ir.PrivateMember(object=base, name=name):
            return f"{_text(base)}[{name}]"
        case ir.SuperMember(key=ir.Constant(value=str(name))) if name.isascii() and name.isidentifier():
            return f"super.{name}"
        case ir.Call():
            return _text(node.callee) + ("(...)" if node.arguments else "()")
        case ir.New():
            return f"(new {_text(node.callee)}{'(...)' if node.arguments else '()'})"
        case ir.OptionalBase(expression=inner) | Temporary(origin=(inner,)) | MethodValue(function=inner):
            return _text(inner)
        case ir.Sequence(expressions=[*_, inner]) | ir.Assign(operator="", target=ir.Identifier(), value=inner):
            return _text(inner)
        case ir.Binary() if node.operator in SHOWN_OPERATORS and not _may_be_folded(node):
            return f"({_text(node.left)} {node.operator} {_text(node.right)})"
        case ir.Logical(left=test) | ir.Conditional(test=test) if not _is_constant(test):
            return INTERMEDIATE
    if isinstance(node, NAMELESS):
        return INTERMEDIATE
    raise NotKnown


def _may_lose_its_name(node: ir.Identifier) -> bool:
    """A function expression's own name, and a name inside `with`, may not be read as variables.

    No scope is at hand here, so it is enough that the source has either of them.
    """
    own_name = rf"(?:[=(,:!+?&|]|return)\s*(?:async\s+)?function[\s*]+{re.escape(node.name)}\s*\("
    return re.search(rf"{own_name}|(?<![\w.$])with\s*\(", node.span.source.text) is not None


def _access(key: ir.Expression) -> str:
    match key:
        case ir.Unary(operator="-", argument=ir.Constant(value=float(number))):
            name = to_string(-number)
        case ir.Constant(value=str() | float() as value) if isinstance(value, str) or value < 2**31:
            name = to_string(value)
        case _:
            return f"[{_text(key)}]"
    if is_integer_key(name):
        return f"[{name}]"
    return "." + escaped(name) if name.replace("$", "_").isidentifier() else "[" + escaped(name, "'") + "]"


def _is_constant(node: ir.Expression) -> bool:
    """Whether the compiler may work it out beforehand."""
    if isinstance(node, ir.Unary | ir.Binary | ir.Logical | ir.Conditional | ir.Sequence):
        return any(isinstance(part, ir.Expression) and _is_constant(part) for part in ir.children(node)[:1])
    return isinstance(node, LITERALS)


def _may_be_folded(node: ir.Binary) -> bool:
    """Neighbouring constants are joined, and a string in arithmetic becomes a number."""
    if node.operator != "+" and any(
        isinstance(side, ir.Constant) and type(side.value) is not float for side in (node.left, node.right)
    ):
        return True
    neighbour = (
        node.left.right if isinstance(node.left, ir.Binary) and node.left.operator == node.operator else node.left
    )
    return _is_constant(node.right) and _is_constant(neighbour)
