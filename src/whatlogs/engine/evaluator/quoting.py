"""Puts code into error messages: as V8 quotes it (its CallPrinter), and as an `Operand` for other engines."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import is_nullish, to_string
from whatlogs.engine.core.describe import Operand
from whatlogs.engine.core.errors import CalleeIsNoFunction, NativeThrow
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.evaluator.temporaries import MethodValue, Temporary
from whatlogs.frontend import ir
from whatlogs.model.lazy import load
from whatlogs.model.messages import Message, MessageText

INTERMEDIATE = "(intermediate value)"
# A builtin's errors that quote its first argument.
ARGUMENT_ERRORS = (Message.VALUE_NOT_A_FUNCTION, Message.PROMISE_EXECUTOR, Message.VALUE_NOT_ITERABLE)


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


def operand(node: ir.Expression | None, value: Value) -> Operand:
    """The value that `node` gave."""
    return Operand(value, partial(_decompile, node) if node else None)


def _decompile(node: ir.Expression) -> str | None:
    code: str | None = load("engine.evaluator.decompiling.decompile")(node)
    return code


def blame(error: BaseException, node: ir.Expression | None, value: Value) -> None:
    """Tells an error that `node` gave `value`, if it is about that value and no code further in has claimed it."""
    if isinstance(error, NativeThrow) and error.span is None and isinstance(error.message, MessageText):
        at_fault = error.message.parameters.get("operand")
        if isinstance(at_fault, Operand) and at_fault.value is value and not at_fault.expression:
            error.message.parameters["operand"] = operand(node, value)


def blame_call(error: BaseException, node: ir.Call | ir.New, function: Value, arguments: Sequence[Value]) -> None:
    """Quotes the callee if that is no function, or the first argument if a builtin has rejected that."""
    if not isinstance(error, NativeThrow) or error.span is not None:
        return
    if type(error) is CalleeIsNoFunction:
        error.message = Message.NOT_A_FUNCTION(callee=quote(node.callee), operand=operand(node.callee, function))
    is_builtin = isinstance(function, NativeFunction) and function.initial_name not in ("call", "apply")
    if is_builtin and arguments and getattr(error.message, "id", None) in ARGUMENT_ERRORS:
        # Of two arguments with one value, SpiderMonkey may quote either.
        blame(error, None if arguments[0] in arguments[1:] else node.arguments[0], arguments[0])


def not_iterable(node: ir.Expression, value: Value) -> str:
    if isinstance(node, ir.Call):
        return Message.RESULT_NOT_ITERABLE(callee=quote(node.callee), operand=operand(node, value))
    return Message.NOT_ITERABLE(source=quote(node), operand=operand(node, value))


def not_spreadable(node: ir.Expression, value: Value) -> str:
    """The message for spreading a non-iterable into a call's arguments."""
    if is_nullish(value):
        return Message.NULLISH_SPREAD(source=quote(node), value=to_string(value), operand=operand(node, value))
    return Message.SPREAD_NOT_ITERABLE(operand=operand(node, value))


def not_async_iterable(node: ir.Expression, value: Value) -> str:
    return Message.NOT_ASYNC_ITERABLE(source=quote(node), operand=operand(node, value))
