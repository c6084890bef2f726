"""Expressions as V8 quotes them in error messages (its CallPrinter)."""

from __future__ import annotations

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import is_nullish, to_string
from whatlogs.engine.evaluator.temporaries import MethodValue, Temporary
from whatlogs.frontend import ir
from whatlogs.model.messages import Message

INTERMEDIATE = "(intermediate value)"


def quote(node: ir.Node | None) -> str:
    match node:
        case ir.Identifier(name=name):
            return name
        case ir.This():
            return "this"
        case ir.Null():
            return "null"
        case ir.Constant(value=value):
            return f'"{value}"' if isinstance(value, str) else to_string(value)
        case ir.RegExpLiteral(pattern=pattern, flags=flags):
            return f"/{pattern}/{flags}"
        case ir.Member(object=ir.OptionalBase(expression=base), key=key):
            return f"{quote(base)}?.{_access(key).removeprefix('.')}"
        case ir.Member(object=base, key=key):
            return quote(base) + _access(key)
        case ir.PrivateMember(object=base, name=name):
            return f"{quote(base)}.{name}"
        case ir.SuperMember(key=key):
            return INTERMEDIATE + _access(key)
        case ir.Call(callee=callee):
            return f"{quote(callee)}(...)"
        case ir.OptionalChain(expression=inner) | ir.OptionalBase(expression=inner):
            return quote(inner)
        case ir.ArrayLiteral(elements=elements):
            return f"[{','.join(map(quote, elements))}]"
        case ir.ObjectLiteral(properties=properties):
            return "{" + INTERMEDIATE * len(properties) + "}"
        case ir.Binary() | ir.Logical():
            return f"({quote(node.left)} {node.operator} {quote(node.right)})"
        case ir.Sequence(expressions=parts):
            return f"({' , '.join(map(quote, parts))})"
        case ir.Unary(operator=operator, argument=argument):
            return f"({operator} {quote(argument)})" if operator.isalpha() else f"({operator}{quote(argument)})"
        case ir.Update(operator=operator, target=target):
            return f"({operator}{quote(target)})" if node.prefix else f"({quote(target)}{operator})"
        case ir.Assign(target=target):
            return quote(target)
        case ir.Conditional():
            return INTERMEDIATE * 3
        case ir.Template(expressions=parts):
            return "".join(map(quote, parts)) if parts else f'"{node.strings[0]}"'
        case ir.Spread(argument=argument):
            return f"(...{quote(argument)})"
        case Temporary(origin=(origin,)) | MethodValue(function=origin):
            return quote(origin)
    return INTERMEDIATE


def _access(key: ir.Expression) -> str:
    return f".{key.value}" if isinstance(key, ir.Constant) and isinstance(key.value, str) else f"[{quote(key)}]"


def not_iterable(node: ir.Expression, value: Value) -> str:
    if isinstance(node, ir.Call):
        return Message.RESULT_NOT_ITERABLE(callee=quote(node.callee))
    return Message.NOT_ITERABLE(source=quote(node))


def not_spreadable(node: ir.Expression, value: Value) -> str:
    """The message for spreading a non-iterable into a call's arguments."""
    if is_nullish(value):
        return f"{quote(node)} is not iterable (cannot read property {to_string(value)})"
    return Message.SPREAD_NOT_ITERABLE()
