"""Operators, and simple expressions such as constants and `this`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from whatlogs.engine.core import NULL, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean, to_property_key, type_of
from whatlogs.engine.core.describe import Operand
from whatlogs.engine.core.errors import reference_error, type_error
from whatlogs.engine.core.operations import delete_property_or_throw, to_object
from whatlogs.engine.core.operators import UNARY
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles
from whatlogs.engine.evaluator.members import this_binding
from whatlogs.engine.evaluator.quoting import operand
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir
from whatlogs.model.messages import Message

Test: TypeAlias = Callable[[Scope], object]  # its result is only ever True or False

BOOLEAN_OPERATORS = frozenset({"!", "<", ">", "<=", ">=", "===", "!==", "==", "!=", "in", "instanceof"})
NEEDS_RIGHT_SIDE: dict[str, Callable[[Value], bool]] = {
    "&&": to_boolean,
    "||": lambda left: not to_boolean(left),
    "??": is_nullish,
}


class ShortCircuit(Exception):
    """Leaves an optional chain."""


def condition(compiler: Compiler, node: ir.Expression) -> Test:
    if isinstance(node, ir.Logical) and node.operator != "??" and not compiler.watcher:
        left, right = condition(compiler, node.left), condition(compiler, node.right)
        if node.operator == "&&":
            return lambda scope: left(scope) and right(scope)
        return lambda scope: left(scope) or right(scope)
    evaluate = compiler.expression(node)
    if isinstance(node, ir.Binary | ir.Unary) and node.operator in BOOLEAN_OPERATORS:
        return evaluate
    return lambda scope: value if type(value := evaluate(scope)) is bool else to_boolean(value)


@compiles(ir.Constant, ir.Null)
def constant(compiler: Compiler, node: ir.Constant | ir.Null) -> Evaluate:
    value: Value = node.value if isinstance(node, ir.Constant) else NULL
    return lambda scope: value


@compiles(ir.This)
def this(compiler: Compiler, node: ir.This) -> Evaluate:
    return lambda scope: this_binding(scope.context) if (value := scope.context.this) is MISSING else value


@compiles(ir.NewTarget)
def new_target(compiler: Compiler, node: ir.NewTarget) -> Evaluate:
    return lambda scope: scope.context.new_target


@compiles(ir.ImportMeta)
def import_meta(compiler: Compiler, node: ir.ImportMeta) -> Evaluate:
    return lambda scope: scope.context.realm.host.import_meta(node.span.source)


@compiles(ir.Logical)
def logical(compiler: Compiler, node: ir.Logical) -> Evaluate:
    left, right = compiler.expression(node.left), compiler.expression(node.right)
    needs_right_side = NEEDS_RIGHT_SIDE[node.operator]
    return lambda scope: right(scope) if needs_right_side(value := left(scope)) else value


@compiles(ir.Conditional)
def conditional(compiler: Compiler, node: ir.Conditional) -> Evaluate:
    test = condition(compiler, node.test)
    then, otherwise = compiler.expression(node.then), compiler.expression(node.otherwise)
    return lambda scope: then(scope) if test(scope) else otherwise(scope)


@compiles(ir.Sequence)
def sequence(compiler: Compiler, node: ir.Sequence) -> Evaluate:
    parts = [compiler.expression(part) for part in node.expressions]
    return lambda scope: [part(scope) for part in parts][-1]


@compiles(ir.Unary)
def unary(compiler: Compiler, node: ir.Unary) -> Evaluate:
    if node.operator == "delete":
        return _delete(compiler, node.argument)
    if node.operator == "!":
        test = condition(compiler, node.argument)
        return lambda scope: not test(scope)
    if node.operator == "typeof" and isinstance(node.argument, ir.Identifier):
        argument = variables.reader(compiler, node.argument, may_be_undeclared=True)
    else:
        argument = compiler.expression(node.argument)
    apply = type_of if node.operator == "typeof" else UNARY[node.operator]
    return lambda scope: apply(argument(scope))


def _delete(compiler: Compiler, target: ir.Expression) -> Evaluate:
    if isinstance(target, ir.Identifier):
        return variables.deleter(compiler, target)
    if isinstance(target, ir.OptionalChain):
        return ends_chain(_delete(compiler, target.expression), otherwise=True)
    if isinstance(target, ir.Member):
        return _delete_member(compiler, target)
    inner = compiler.expression(target.key if isinstance(target, ir.SuperMember) else target)

    def evaluate(scope: Scope) -> Value:
        inner(scope)
        if isinstance(target, ir.SuperMember):
            raise reference_error("Unsupported reference to 'super'")
        return True

    return evaluate


def _delete_member(compiler: Compiler, target: ir.Member) -> Evaluate:
    base, key, strict = compiler.expression(target.object), compiler.expression(target.key), compiler.strict

    def evaluate(scope: Scope) -> Value:
        value, name = base(scope), key(scope)
        if is_nullish(value):
            raise type_error(Message.NULLISH_TO_OBJECT(name=Operand(name), operand=operand(target.object, value)))
        holder = to_object(scope.context.realm, value)
        if not strict:
            return holder.delete(to_property_key(name))
        delete_property_or_throw(holder, to_property_key(name))
        return True

    return evaluate


@compiles(ir.OptionalBase)
def optional_base(compiler: Compiler, node: ir.OptionalBase) -> Evaluate:
    base = compiler.expression(node.expression)

    def evaluate(scope: Scope) -> Value:
        if is_nullish(value := base(scope)):
            raise ShortCircuit
        return value

    return evaluate


@compiles(ir.OptionalChain)
def optional_chain(compiler: Compiler, node: ir.OptionalChain) -> Evaluate:
    return ends_chain(compiler.expression(node.expression), otherwise=None)


def ends_chain(chain: Evaluate, otherwise: Value) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        try:
            return chain(scope)
        except ShortCircuit:
            return otherwise

    return evaluate
