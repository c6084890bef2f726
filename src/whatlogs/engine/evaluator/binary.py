"""Binary operators. Numbers come first, and an operand that is a literal or a nearby variable takes no call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import fmod
from operator import truediv
from typing import Any, TypeAlias

from whatlogs.engine.core import NULL, Throw, Unknown, Value
from whatlogs.engine.core.operators import BINARY, ON_NUMBERS, pay_for_string, power
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles
from whatlogs.engine.evaluator.quoting import blame
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir

Operand: TypeAlias = Callable[[Scope], Any]  # Any: mypy cannot follow a chain of `is`
OnNumbers: TypeAlias = Callable[[float, float], Value]
OnAny: TypeAlias = Callable[[Scope, Value, Value], Value]


@compiles(ir.Binary)
def binary(compiler: Compiler, node: ir.Binary) -> Evaluate:
    left, right = compiler.expression(node.left), compiler.expression(node.right)
    on_numbers, on_any = ON_NUMBERS.get(node.operator), _operator(node)
    if on_numbers is None:
        return lambda scope: on_any(scope, left(scope), right(scope))

    evaluate = _two_expressions(node.operator, left, right, on_any)
    fixed = MISSING if compiler.watcher else _fixed_value(compiler, node.right)
    if node.operator == "/" and type(fixed) is float and fixed:
        on_numbers = truediv
    left_slot, right_slot = variables.nearby_slot(compiler, node.left), variables.nearby_slot(compiler, node.right)
    if left_slot and right_slot:
        return _two_variables(*left_slot, *right_slot, on_numbers, evaluate)
    if left_slot and type(fixed) is float:
        return _variable_and_number(*left_slot, fixed, fmod if node.operator == "%" else on_numbers, evaluate)
    if type(fixed) is float:
        return lambda scope: on_numbers(x, fixed) if type(x := left(scope)) is float else on_any(scope, x, fixed)
    if node.operator in ("===", "!==") and (fixed is None or fixed is NULL or type(fixed) is bool):
        return _identity(left, left_slot, fixed, wanted=node.operator == "===")
    return evaluate


def _two_expressions(operator: str, left: Operand, right: Operand, on_any: OnAny) -> Evaluate:
    match operator:  # for the commonest, Python's own operator is quicker than a call
        case "+":
            return lambda s: a + b if type(a := left(s)) is type(b := right(s)) is float else on_any(s, a, b)
        case "-":
            return lambda s: a - b if type(a := left(s)) is type(b := right(s)) is float else on_any(s, a, b)
        case "*":
            return lambda s: a * b if type(a := left(s)) is type(b := right(s)) is float else on_any(s, a, b)
        case "<":
            return lambda s: a < b if type(a := left(s)) is type(b := right(s)) is float else on_any(s, a, b)
    on_numbers = ON_NUMBERS[operator]
    return lambda s: on_numbers(a, b) if type(a := left(s)) is type(b := right(s)) is float else on_any(s, a, b)


def _two_variables(
    left_hops: int, left: int, right_hops: int, right: int, on_numbers: OnNumbers, otherwise: Evaluate
) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        first = (scope.parent if left_hops else scope).values[left]
        second = (scope.parent if right_hops else scope).values[right]
        return on_numbers(first, second) if type(first) is float and type(second) is float else otherwise(scope)

    return evaluate


def _variable_and_number(hops: int, slot: int, number: float, on_numbers: OnNumbers, otherwise: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        first = (scope.parent if hops else scope).values[slot]
        try:
            if type(first) is float:
                return on_numbers(first, number)
        except ValueError:  # from `fmod`, where JavaScript gives NaN
            pass
        return otherwise(scope)

    return evaluate


def _identity(left: Evaluate, place: tuple[int, int] | None, fixed: Value, *, wanted: bool) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        return first.refuse() if type(first := left(scope)) is Unknown else (first is fixed) is wanted

    if place is None:
        return evaluate
    hops, slot = place

    def of_variable(scope: Scope) -> Value:
        first = (scope.parent if hops else scope).values[slot]
        return evaluate(scope) if first is MISSING or type(first) is Unknown else (first is fixed) is wanted

    return of_variable


def _fixed_value(compiler: Compiler, node: ir.Expression) -> Value | Missing:
    """What a literal or the global `undefined` gives. For anything else, MISSING."""
    match node:
        case ir.Constant():
            return node.value
        case ir.Null():
            return NULL
        case ir.Identifier(name="undefined" as name):
            is_shadowed = variables.resolve(compiler.layout, name) or variables.holder_finder(compiler, name)
            return MISSING if is_shadowed else None
    return MISSING


def _operator(node: ir.Binary) -> OnAny:
    apply = partial(_instance_of, node.right) if node.operator == "instanceof" else BINARY[node.operator]
    is_power = node.operator == "**"

    def operate(scope: Scope, first: Value, second: Value) -> Value:
        if is_power and type(first) is float and type(second) is float:
            return power(scope.context.realm, first, second)
        if type(result := apply(first, second)) is str:
            pay_for_string(scope.context.realm, result)
        return result

    return operate


def _instance_of(right: ir.Expression, value: Value, constructor: Value) -> Value:
    try:
        return BINARY["instanceof"](value, constructor)
    except Throw as error:
        blame(error, right, constructor)
        raise
