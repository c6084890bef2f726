"""Puts code into error messages: as V8 quotes it (its CallPrinter), and as an `Operand` for other engines."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import is_nullish, to_string, type_of
from whatlogs.engine.core.describe import Operand, describe, describe_with_type
from whatlogs.engine.core.errors import CalleeIsNoFunction, NativeThrow
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.iteration import value_not_iterable
from whatlogs.engine.core.operators import ON_NUMBERS, UNARY
from whatlogs.engine.core.values import ASYNC_ITERATOR
from whatlogs.engine.evaluator.temporaries import MethodValue, Temporary
from whatlogs.frontend import ir
from whatlogs.model.lazy import load
from whatlogs.model.messages import Message, MessageText

Parents: TypeAlias = tuple[ir.ArrayPattern | ir.ObjectPattern, ...]  # the patterns around one, outermost first

INTERMEDIATE = "(intermediate value)"
LOOP_VALUE = ".for"  # V8 destructures a loop's value from a hidden variable, and its errors name that
FOLDED = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "~", "!")
# A builtin's errors that quote its first argument.
ARGUMENT_ERRORS = (Message.VALUE_NOT_A_FUNCTION, Message.PROMISE_EXECUTOR, Message.VALUE_NOT_ITERABLE)


def quote(node: ir.Node | None) -> str:
    if (number := _folded(node)) is not None:
        return to_string(number)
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
            return f"{quote(base)}[{name}]"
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


def _folded(node: ir.Node | None) -> Value:
    """The value of arithmetic on number literals, which V8's parser works out; otherwise None."""
    if isinstance(node, ir.Constant) and type(node.value) is float:
        return node.value
    if isinstance(node, ir.Unary) and node.operator in FOLDED and (argument := _folded(node.argument)) is not None:
        return UNARY[node.operator](argument)
    if isinstance(node, ir.Binary) and node.operator in FOLDED:
        right = _folded(node.right)
        if type(right) is float and type(left := _folded(node.left)) is float:
            return ON_NUMBERS[node.operator](left, right)
    return None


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


def parameter_source(parameter: ir.Element) -> ir.Expression | None:
    """What V8 quotes when a parameter's object pattern fails: the choice between the argument and its default."""
    if parameter.default is None or not isinstance(parameter.target, ir.ObjectPattern):
        return None
    argument = ir.Identifier(parameter.span, ".argument")
    return ir.Conditional(parameter.span, argument, parameter.default, argument)


def not_iterable(node: ir.Expression, value: Value, **in_node10: str) -> str:
    """The message for a loop over a non-iterable, or for spreading one into an array."""
    in_node10, at_fault = in_node10 or _quoted_by_node10(node), operand(node, value)
    if isinstance(node, ir.Call | ir.New):
        return Message.RESULT_NOT_ITERABLE(callee=quote(node.callee), operand=at_fault, **in_node10)
    return Message.NOT_ITERABLE(source=quote(node), operand=at_fault, **in_node10)


def _quoted_by_node10(node: ir.Expression) -> dict[str, str]:
    return {"called" if isinstance(node, ir.Call | ir.New) else "quoted": quote(node)}


def _unquoted_by_node10(value: Value) -> dict[str, str]:
    return {"nullish_type": type_of(value)} if is_nullish(value) else {"unquoted": ""}


def not_destructurable(node: ir.ArrayPattern, source: ir.Expression | None, parents: Parents, at_fault: Operand) -> str:
    """The message for an array pattern that gets a non-iterable. `source` gives the outermost pattern its value."""
    value, in_object = at_fault.value, any(isinstance(parent, ir.ObjectPattern) for parent in parents)
    if source is None or in_object or quote(source) == LOOP_VALUE:
        in_node10 = _unquoted_by_node10(value)
    elif isinstance(source, ir.Call | ir.New):
        in_node10 = {"called": quote(source.callee)}
    else:
        in_node10 = {"quoted": quote(source)}

    if in_object and len(parents) == 1 and not _has_default(node, parents[0]):
        text, shown = quote(source) if source else describe_with_type(value), describe(value)
        if is_nullish(value):
            return Message.NULLISH_IN_PATTERN(source=text, value=shown, operand=at_fault, **in_node10)
        return Message.VALUE_NOT_ITERABLE(typed=text, value=shown, operand=at_fault, **in_node10)
    if source and node.declares and not parents and _keeps_position(source):
        return not_iterable(source, value, **in_node10)
    return value_not_iterable(at_fault, **in_node10)


def _has_default(node: ir.ArrayPattern, parent: ir.Node) -> bool:
    entries = parent.properties if isinstance(parent, ir.ObjectPattern) else ()
    return any(entry.element.target is node and entry.element.default for entry in entries)


def _keeps_position(node: ir.Expression) -> bool:
    """Whether V8 is still at the start of this code after running it. Only then does it find the code to quote."""
    if isinstance(node, ir.Call):
        return isinstance(node.callee, ir.Identifier)
    return not isinstance(node, ir.Member | ir.OptionalChain | ir.Binary | ir.Logical | ir.Sequence | ir.Assign)


def not_spreadable(node: ir.Expression, value: Value, *, is_only_and_last: bool) -> str:
    """The message for spreading a non-iterable into a call's arguments."""
    if not is_only_and_last:
        return value_not_iterable(operand(node, value), **_quoted_by_node10(node))
    if is_nullish(value):
        return Message.NULLISH_SPREAD(source=quote(node), value=to_string(value), operand=operand(node, value))
    return Message.SPREAD_NOT_ITERABLE(operand=operand(node, value))


def not_delegable(node: ir.Expression, value: Value) -> str:
    """The message for `yield*` of a non-iterable."""
    if isinstance(node, ir.Call | ir.New | ir.Member):
        return Message.NOT_ITERABLE(source=f"yield* {INTERMEDIATE}", operand=operand(node, value))
    return value_not_iterable(operand(node, value), **_unquoted_by_node10(value))


def not_async_iterable(node: ir.Expression, value: Value, *, delegating: bool = False) -> str:
    """The message for `for await`, or for `yield*` in an async generator."""
    if is_nullish(value):
        return Message.READ_OF_NULLISH(base=describe(value), key=ASYNC_ITERATOR)
    if delegating:
        is_quoted = isinstance(node, ir.Call | ir.New | ir.Member)
        complaint = f"yield* {INTERMEDIATE} is not async iterable" if is_quoted else "undefined is not a function"
        return Message.BAD_ASYNC_DELEGATE(complaint=complaint, operand=operand(node, value))
    message = Message.RESULT_NOT_ASYNC_ITERABLE if isinstance(node, ir.Call | ir.New) else Message.NOT_ASYNC_ITERABLE
    return message(source=quote(node), operand=operand(node, value))
