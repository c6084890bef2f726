"""What an operator did to its operands, step by step."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Unknown, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER, string_to_number
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import MISSING, Symbol
from whatlogs.engine.provenance.records import (
    PLAIN,
    Evaluation,
    History,
    Reasons,
    Write,
    because,
    chain,
    holder_of,
    merged,
    own_slot,
    stored_value,
)
from whatlogs.engine.provenance.showing import code, function_name, named, show, steps
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule

if TYPE_CHECKING:
    from whatlogs.engine.provenance import rounding
else:
    rounding = lazy_module("engine.provenance.rounding")

ORDERINGS = ("<", ">", "<=", ">=")
EQUALITIES = ("==", "!=", "===", "!==")
BITWISE = ("|", "&", "^", "<<", ">>", ">>>")
LONGEST_NUMERAL = 400


def _primitive(value: Value, within: Evaluation, *, last: bool = False) -> Value:
    """What an operand was converted to. An object that is both operands is converted twice."""
    became = [result for source, result in within.conversions if source is value]
    return became[-last] if became else value


def _number(value: Value) -> Value:
    if isinstance(value, str):
        return string_to_number(value) if len(value) < LONGEST_NUMERAL else value
    return math.nan if value is None else float(value is True) if value is NULL or type(value) is bool else value


def _string(value: Value) -> Value:
    if isinstance(value, str | JSObject | Symbol):
        return value
    return "0" if type(value) is float and value == 0 else show(value).removesuffix("n" if type(value) is int else "")


def _is_numeral(value: Value) -> bool:
    return isinstance(value, str) and type(number := _number(value)) is float and number == number


def _is_nan(value: Value) -> bool:
    return type(value) is float and value != value


def _steps(operation: Evaluation, operator: str, *pairs: tuple[Value, Value]) -> str:
    if operation.calls:  # the puzzle's own conversion may have changed the object since
        pairs = tuple(pair for pair in pairs if not any(isinstance(each, JSObject) for each in pair))
    forms = [f"{show(left)} {operator} {show(right)}" for left, right in pairs]
    return steps(code(operation.span), *forms, show(operation.value))


def own_conversions(operation: Evaluation) -> Reasons:
    """The puzzle's own valueOf, toString and Symbol.toPrimitive methods that ran for this operation."""
    found: Reasons = ()
    for call in operation.calls:
        if any(result is call.result for _, result in operation.conversions) and call.site is None:
            method, span = function_name(call.function), call.function.code.node.span
            results = [show(each.result) for each in operation.calls if each.function is call.function]
            case = ("again" if len(results) > 1 else "method") if method else "unnamed"
            own = because(
                ValueRule.TO_PRIMITIVE,
                case,
                operation.span,
                7,
                code=code(operation.span),
                method=method,
                defined=span,
                value=", ".join(results),
            )
            found = merged(found, call.reasons, own)
    return found


def explain_binary(history: History, operation: Evaluation, operator: str, left: Evaluation, right: Evaluation) -> None:
    first, second = left.value, right.value
    if isinstance(first, Unknown) or isinstance(second, Unknown):
        return
    later = history.last_write(left.place) if left.place else None
    if later and later.time > left.time and not same_value(later.value, first) and later not in operation.writes:
        operation.add(_taken_early(operation, left, later))
    if isinstance(left.node, ir.Unary | ir.Binary) and (surprise := _grouping_surprise(left.node, operator, second)):
        operation.add(grouping(operation, left.node, f"{operator} {code(right.span)}", surprise))
    if operator in EQUALITIES:
        operation.add(_equality(operation, operator, first, second))
    elif operator == "instanceof":
        operation.add(_instance(history, operation, left, right))
    elif operator == "in":
        operation.add(_membership(history, operation, first, right))
    else:
        operation.add(_arithmetic(operation, operator, left, right))
    operation.add(own_conversions(operation))


def _grouping_surprise(left: ir.Unary | ir.Binary, operator: str, right: Value) -> int:
    """How easily one takes the left operand's operator to apply last."""
    if isinstance(left, ir.Binary):
        return 4 if any(left.operator in kind and operator in kind for kind in (ORDERINGS, EQUALITIES)) else 0
    if left.operator == "!" and operator in (*EQUALITIES, "in", "instanceof"):
        is_of_type = isinstance(left.argument, ir.Unary) and left.argument.operator == "typeof"
        return 7 if is_of_type else 0 if type(right) is bool else 4
    return 7 if left.operator == "typeof" and operator in ("+", "-", "*", "/") and type(right) is float else 0


def grouping(whole: Evaluation, first: ir.Expression, rest: str, surprise: int) -> Reasons:
    """How an expression is grouped, unless parentheses around its first operand say so."""
    if whole.span.source.text[first.span.end : whole.span.end].lstrip().startswith(")"):
        return ()
    return because(ValueRule.OPERATOR_PRECEDENCE, "grouped", whole.span, surprise, code=f"({code(first.span)}) {rest}")


def _membership(history: History, operation: Evaluation, key: Value, right: Evaluation) -> Reasons:
    target, span = right.value, operation.span
    if not isinstance(target, JSObject) or target.is_proxy:
        return ()
    if type(key) is float and target.is_array():
        return because(ValueRule.KEY_BECOMES_STRING, "in", span, 4, value=show(key), name=code(right.span))
    if not isinstance(key, str) or not operation.value:
        return ()
    if target is operation.realm.global_object and not history.last_write((target, key)):
        for declared in history.declarations.visible(key, span.source.whole())[:1]:
            if declared.kind == "var" and not operation.realm.runtime.is_module and operation.realm.runtime.is_browser:
                return because(ValueRule.VAR_IS_HOISTED, "in", span, 7, name=key, declared=declared.span)
    elif (holder := holder_of(target, key)) and holder is not target:
        shown = named(history, operation.realm, holder)
        return because(ValueRule.PROTOTYPE_LOOKUP, "in", span, 5, key=show(key), holder=shown)
    return ()


def _taken_early(operation: Evaluation, left: Evaluation, later: Write) -> Reasons:
    details = {"name": code(left.span), "value": show(left.value), "later": show(later.value)}
    return because(ValueRule.EVALUATION_ORDER, "operand", operation.span, 8, written=later.span, **details)


def _equality(operation: Evaluation, operator: str, first: Value, second: Value) -> Reasons:
    span, is_equal = operation.span, operation.value is (operator[0] == "=")
    if isinstance(first, JSObject) and isinstance(second, JSObject):
        if is_equal:
            return because(ValueRule.COMPARED_BY_IDENTITY, "same", span, 2, code=code(span))
        return because(
            ValueRule.COMPARED_BY_IDENTITY, "different", span, 6 if show(first) == show(second) else 2, code=code(span)
        )
    if _is_nan(first) and _is_nan(second):
        return because(
            ValueRule.NAN_EQUALS_NOTHING, "compared", span, 6, steps=_steps(operation, operator, (first, second))
        )
    if isinstance(first, Symbol) and isinstance(second, Symbol) and first is not second and str(first) == str(second):
        return because(ValueRule.COMPARED_BY_IDENTITY, "symbols", span, 6, code=code(span))
    if type(first) is type(second):
        is_zeros = type(first) is float and first == second and not same_value(first, second)
        return because(ValueRule.STRICT_EQUALITY, "same-zero", span, 3, code=code(span)) if is_zeros else ()
    if len(operator) == 3:
        if isinstance(first, PrimitiveWrapper) or isinstance(second, PrimitiveWrapper):
            wrapper = first if isinstance(first, PrimitiveWrapper) else second
            return because(ValueRule.COMPARED_BY_IDENTITY, "wrapper", span, 6, code=code(span), value=show(wrapper))
        is_negated = isinstance(operation.parts[0].node, ir.Unary) and operation.parts[0].node.operator == "!"
        looks_equal = _string(first) == _string(second) or {first, second} == {None, NULL}
        return because(
            ValueRule.STRICT_EQUALITY,
            "types",
            span,
            5 if is_negated else 3 if looks_equal else 1,
            steps=_steps(operation, operator, (first, second)),
        )
    pairs = [(first, second)]
    if any(each is None or each is NULL for each in (first, second)):
        other = second if first is None or first is NULL else first
        surprise = 2 if to_boolean(other) else 4 if is_equal else 6
        return because(ValueRule.LOOSE_EQUALITY, "nullish", span, surprise, steps=_steps(operation, operator, *pairs))
    for _ in range(4):  # https://tc39.es/ecma262/#sec-islooselyequal
        if type(first) is type(second):
            break
        if type(first) is bool:
            first = _number(first)
        elif type(second) is bool:
            second = _number(second)
        elif isinstance(first, JSObject) or isinstance(second, JSObject):
            first, second = _primitive(first, operation), _primitive(second, operation)
        elif {type(first), type(second)} == {str, float}:
            first, second = _number(first), _number(second)
        pairs.append((first, second))
    return because(ValueRule.LOOSE_EQUALITY, "steps", span, 6, steps=_steps(operation, operator, *pairs))


def _arithmetic(operation: Evaluation, operator: str, left: Evaluation, right: Evaluation) -> Reasons:
    given, span = (left.value, right.value), operation.span
    if type(left.value) is float and type(right.value) is float:
        if operator in ("/", "%") and right.value == 0:
            return because(ValueRule.FLOAT_ROUNDING, "by-zero", span, 4, code=code(span), value=show(operation.value))
        if operator in BITWISE:
            return _truncated(operation, left.value) or _truncated(operation, right.value)
        return _rounded(operation, operator, left.value, right.value)
    first, second = primitives = _primitive(left.value, operation), _primitive(right.value, operation, last=True)
    has_object = any(isinstance(each, JSObject) for each in given)
    if operator == "+" and (isinstance(first, str) or isinstance(second, str)):
        text = _steps(operation, operator, given, primitives, (_string(first), _string(second)))
        if has_object:
            is_label = any(isinstance(each, str) and each.strip() and not _is_numeral(each) for each in given)
            is_plain = "[object " in f"{first}{second}"
            return because(ValueRule.TO_PRIMITIVE, "steps", span, 2 if is_label and not is_plain else 6, steps=text)
        if surprise := _concatenation_surprise(left, first, second):
            return because(ValueRule.PLUS_CONCATENATES, "steps", span, surprise, steps=text)
        return ()
    if operator in ORDERINGS and isinstance(first, str) and isinstance(second, str):
        surprise = 6 if has_object or (_is_numeral(first) and _is_numeral(second)) else 2
        return because(
            ValueRule.STRINGS_COMPARE_BY_CHARACTER,
            "steps",
            span,
            surprise,
            steps=_steps(operation, operator, given, primitives),
        )
    if any(type(each) is int for each in primitives):
        return ()
    text = _steps(operation, operator, given, primitives, (_number(first), _number(second)))
    return because(ValueRule.CONVERTS_TO_NUMBER, "steps", span, 5, steps=text)


def _concatenation_surprise(left: Evaluation, first: Value, second: Value) -> int:
    """Putting a label on a value surprises nobody, but joining what looks like a sum does."""
    if isinstance(first, str) and isinstance(second, str):
        return 3 if first.strip() and second.strip() and _is_numeral(first) and _is_numeral(second) else 0
    text = first if isinstance(first, str) else second
    if _is_numeral(text):
        return 5 if isinstance(text, str) and text.strip() else 2
    ends_in_number = isinstance(left.node, ir.Binary) and left.parts and type(left.parts[-1].value) is float
    if ends_in_number and type(second) is float:
        return 5
    return 1 if isinstance(text, str) and text.isascii() and text.isalnum() else 0


def _truncated(operation: Evaluation, operand: float) -> Reasons:
    if not math.isfinite(operand) or operand.is_integer():
        return ()
    return because(ValueRule.CONVERTS_TO_NUMBER, "bitwise", operation.span, 4, value=show(operand))


def _rounded(operation: Evaluation, operator: str, first: float, second: float) -> Reasons:
    result = operation.value
    if operator not in ("+", "-", "*") or type(result) is not float or not math.isfinite(result):
        return ()
    if any(each.rule is ValueRule.FLOAT_ROUNDING for each in operation.reasons):  # the first rounding says it best
        return ()
    if first.is_integer() and second.is_integer() and abs(result) <= MAX_SAFE_INTEGER:
        return ()
    if (exact := rounding.exact_result(operator, first, second, result)) is None:
        return ()
    sum_ = f"{show(first)} {operator} {show(second)}"
    return because(
        ValueRule.FLOAT_ROUNDING,
        "inexact",
        operation.span,
        7,
        code=sum_,
        value=show(result),
        exact=exact,
    )


def misleading_literal(literal: Evaluation) -> Reasons:
    digits, value = literal.span.text.replace("_", ""), literal.value
    if digits[:1] == "0" and digits.isdecimal() and len(digits) < 20 and int(digits) != value:
        return because(ValueRule.LEADING_ZERO_IS_OCTAL, "literal", literal.span, 7, code=digits, value=show(value))
    if type(value) is not float or value <= MAX_SAFE_INTEGER or not digits.isdecimal() or len(digits) > 21:
        return ()
    if digits.startswith("0") or int(digits) == value or digits == show(value):
        return ()
    return because(ValueRule.FLOAT_ROUNDING, "literal", literal.span, 7, code=digits, value=show(value))


def _instance(history: History, operation: Evaluation, left: Evaluation, right: Evaluation) -> Reasons:
    span, value, constructor = operation.span, left.value, right.value
    prototype = stored_value(own_slot(constructor, "prototype")) if isinstance(constructor, JSObject) else MISSING
    if operation.calls or not isinstance(constructor, JSObject):
        return ()
    details = {"name": code(left.span), "owner": code(right.span)}
    if not isinstance(value, JSObject):
        return because(ValueRule.PROTOTYPE_LOOKUP, "primitive", span, 5, **details)
    above = chain(value)[1:]
    for each in above if not operation.value else ():
        if each in history.old_prototypes and history.old_prototypes[each][0] is constructor:
            return because(
                ValueRule.PROTOTYPE_REPLACED, "kept", span, 7, written=history.old_prototypes[each][1].span, **details
            )
    if not above or above[-1].prototype is not None:
        return ()
    links = " → ".join(named(history, operation.realm, each) for each in above)
    case, surprise = ("instance", 2 if above[0] is prototype else 3) if operation.value else ("no-instance", 3)
    return because(ValueRule.PROTOTYPE_LOOKUP, case, span, surprise, chain=links, **details)


def truthiness(tested: Evaluation, least: int = 0) -> Reasons:
    """A reason, if the value counts as the opposite of what it looks like. Any other has the surprise `least`."""
    value = tested.value
    if type(value) is bool or isinstance(value, Unknown):
        return ()
    shown, is_truthy = show(value), to_boolean(value)
    looks_falsy = shown in ("[]", "{}", '"0"', '"false"', '" "', '"null"', '"undefined"')
    looks_falsy = looks_falsy or (isinstance(value, PrimitiveWrapper) and not to_boolean(value.primitive))
    is_index = isinstance(tested.node, ir.Call) and tested.node.site.text.startswith(("indexOf", "findIndex"))
    surprise = 6 if looks_falsy or is_index else max(least, 2 if shown in ("0", '""', "NaN") else 0)
    case = "truthy" if is_truthy else "falsy"
    return because(ValueRule.TRUTHINESS, case, tested.span, surprise, value=shown) if surprise else ()


def explain_unary(operation: Evaluation, operator: str, operand: Evaluation) -> None:
    value, span = operand.value, operation.span
    if operator == "!":
        operation.add(truthiness(operand, 3 if isinstance(operand.node, ir.Constant | ir.Null) else 1))
    elif operator == "typeof":
        operation.add(_type(operation, operand))
    elif operator == "~" and type(value) is float:
        operation.add(_truncated(operation, value))
    elif operator in ("+", "-", "~") and type(value) not in (float, int):
        primitive = _primitive(value, operation)
        forms = [f"{operator}{show(each)}" for each in (value, primitive)]
        forms += [f"{operator}{show(_number(primitive))}"] if operator == "~" else []
        operation.add(
            because(
                ValueRule.CONVERTS_TO_NUMBER, "steps", span, 4, steps=steps(code(span), *forms, show(operation.value))
            )
        )
        operation.add(own_conversions(operation))


def _type(operation: Evaluation, operand: Evaluation) -> Reasons:
    value = operand.value
    if isinstance(operand.node, ir.Unary) and operand.node.operator == "typeof":
        case, surprise = "twice", 6
    elif value is NULL or _is_nan(value):
        case, surprise = "null" if value is NULL else "nan", 6
    elif isinstance(value, JSObject) and not value.is_proxy and value.is_array():
        case, surprise = "array", 4
    elif isinstance(value, PrimitiveWrapper):
        case, surprise = "wrapper", 5
    elif getattr(value, "is_class", False):
        case, surprise = "class", 4
    elif operand.is_undeclared:
        case, surprise = "undeclared", 4
    elif isinstance(value, JSObject):
        case, surprise = ("function", PLAIN) if value.is_callable else ("object", 1)
    else:
        return ()
    return because(ValueRule.TYPEOF_QUIRK, case, operation.span, surprise, code=code(operand.span), value=show(value))


def explain_logical(operation: Evaluation, operator: str) -> None:
    left = operation.parts[0]
    tested = truthiness(left) if operator != "??" else ()
    if len(operation.parts) > 1:  # that the left side was missing is what the code is there for
        operation.reasons = merged(
            *(tuple(each for each in part.reasons if part is not left or each.surprise > 3) for part in operation.parts)
        )
    operation.add(tested)
    is_in_text = operation.parent is not None and isinstance(operation.parent.node, ir.Template)
    is_literal = isinstance(left.node, ir.Constant | ir.Null | ir.ArrayLiteral | ir.ObjectLiteral)
    if type(operation.value) is not bool or is_literal or (is_in_text and len(operation.parts) == 1):
        is_riddle = is_literal or isinstance(left.node, ir.Logical)
        is_riddle = is_riddle or (left.value is not None and left.value is not NULL and not to_boolean(left.value))
        case = {"&&": "and", "||": "or", "??": "nullish"}[operator] + (
            "-right" if len(operation.parts) > 1 else "-left"
        )
        details = {"code": code(operation.span), "left": show(left.value), "value": show(operation.value)}
        is_fallback = isinstance(left.node, ir.Identifier) and not isinstance(operation.value, JSObject)
        surprise = 4 if is_riddle else 3 if is_fallback else 1
        operation.add(because(ValueRule.LOGICAL_GIVES_OPERAND, case, operation.span, surprise, **details))


def explain_update(update: Evaluation, node: ir.Update) -> Reasons:
    """Gives the reasons behind the new value, which differ from those behind the result."""
    old = update.parts[0] if update.parts else None
    if old and old.place and type(old.value) not in (float, int):
        text = steps(show(old.value), show(_number(_primitive(old.value, update))))
        update.add(because(ValueRule.CONVERTS_TO_NUMBER, "update", node.span, 5, code=code(node.span), steps=text))
    stored = update.reasons
    case, surprise = ("new", PLAIN) if node.prefix else ("old", 4)
    details = {"code": code(node.span), "value": show(update.value)}
    update.add(because(ValueRule.POSTFIX_GIVES_OLD_VALUE, case, node.span, surprise, **details))
    return stored


def explain_template(template: Evaluation) -> None:
    for source, result in template.conversions:
        if isinstance(result, str) and result.startswith("[object "):
            template.add(
                because(ValueRule.TO_PRIMITIVE, "steps", template.span, 5, steps=steps(show(source), show(result)))
            )
    template.add(own_conversions(template))
