"""Assignment and update expressions."""

from __future__ import annotations

import sys

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.conversions import check_string_size, to_string
from whatlogs.engine.core.operators import BINARY, add, increment, pay_for_string
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles, finish
from whatlogs.engine.evaluator.expressions import NEEDS_RIGHT_SIDE
from whatlogs.engine.evaluator.functions import named_expression
from whatlogs.engine.evaluator.members import put_member
from whatlogs.engine.evaluator.patterns import pattern_binder
from whatlogs.engine.evaluator.quoting import blame
from whatlogs.engine.evaluator.references import Locate, reference
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir

LONG_STRING = 2_000


def _plain_variable(compiler: Compiler, target: ir.Target) -> ir.Identifier | None:
    """The target, if it is a variable that no `with` or `eval` can shadow. Those need no `Reference`."""
    return target if isinstance(target, ir.Identifier) and not variables.holder_finder(compiler, target.name) else None


def _place(compiler: Compiler, target: ir.Expression) -> Locate:
    locate = reference(compiler, target)
    return compiler.watcher.place(target, locate) if compiler.watcher and isinstance(target, ir.Member) else locate


@compiles(ir.Assign)
def assign(compiler: Compiler, node: ir.Assign) -> Evaluate:
    target, operator = node.target, node.operator
    if not isinstance(target, ir.Expression):
        return _destructure(compiler, target, node.value)
    if (variable := _plain_variable(compiler, target)) and operator not in NEEDS_RIGHT_SIDE:
        return _assign_variable(compiler, variable, node)
    if isinstance(target, ir.Member) and not operator:
        return _assign_member(compiler, target, node.value)
    locate = _place(compiler, target)
    needs_right_side, combine = NEEDS_RIGHT_SIDE.get(operator), BINARY.get(operator)
    right = compiler.expression(node.value) if combine else named_expression(compiler, node.value, target)

    def evaluate(scope: Scope) -> Value:
        place = locate(scope)
        old = place.get() if operator else None
        if needs_right_side and not needs_right_side(old):
            return old
        value = combine(old, right(scope)) if combine else right(scope)
        if type(value) is str:
            pay_for_string(scope.context.realm, value)
        scope.context.realm.world.site = target.span  # a setter may queue something
        place.put(value)
        return value

    return evaluate


def _assign_variable(compiler: Compiler, target: ir.Identifier, node: ir.Assign) -> Evaluate:
    if node.operator == "+":
        return _add_to_variable(compiler, target, node.value)
    write = variables.static_writer(compiler, target)
    source = ir.Binary(node.span, node.operator, target, node.value) if node.operator else node.value
    right = named_expression(compiler, source, target)

    def evaluate(scope: Scope) -> Value:
        write(scope, value := right(scope))
        return value

    return evaluate


def _add_to_variable(compiler: Compiler, target: ir.Identifier, addend: ir.Expression) -> Evaluate:
    read, write = variables.static_reader(compiler, target), variables.static_writer(compiler, target)
    right = compiler.expression(addend)

    def evaluate(scope: Scope) -> Value:
        value, more = read(scope), right(scope)
        if type(value) is float and type(more) is float:
            value += more
        elif type(value) is str and len(value) > LONG_STRING and type(more) in (str, float):
            # CPython appends in place to a string that nothing else holds. Copying would be quadratic.
            more = to_string(more)
            check_string_size(len(value) + len(more))
            write(scope, "")
            pay_for_string(scope.context.realm, value if sys.getrefcount(value) > 2 else more)
            value += more
        else:
            value = add(value, more)
            if type(value) is str:
                pay_for_string(scope.context.realm, value)
        write(scope, value)
        return value

    return evaluate


def _assign_member(compiler: Compiler, target: ir.Member, source: ir.Expression) -> Evaluate:
    base, key, right = map(compiler.expression, (target.object, target.key, source))
    strict = compiler.strict

    def evaluate(scope: Scope) -> Value:
        holder, name, value = base(scope), key(scope), right(scope)
        realm = scope.context.realm
        realm.world.site = target.span  # a setter may be an API that queues something
        try:
            put_member(realm, holder, name, value, strict)
        except Throw as error:
            blame(error, target.object, holder)
            raise
        return value

    return evaluate


def _destructure(compiler: Compiler, target: ir.ArrayPattern | ir.ObjectPattern, source: ir.Expression) -> Evaluate:
    bind, right = pattern_binder(compiler, target, initialise=False, source=source), compiler.expression(source)

    def evaluate(scope: Scope) -> Value:
        finish(bind(scope, value := right(scope)))
        return value

    return evaluate


@compiles(ir.Update)
def update(compiler: Compiler, node: ir.Update) -> Evaluate:
    step, prefix = 1 if node.operator == "++" else -1, node.prefix
    if variable := _plain_variable(compiler, node.target):
        read, write = variables.static_reader(compiler, variable), variables.static_writer(compiler, variable)

        def update_variable(scope: Scope) -> Value:
            old = read(scope)
            if type(old) is float:
                new = old + step
            else:
                old, new = increment(old, step)
            write(scope, new)
            return new if prefix else old

        return update_variable
    locate = _place(compiler, node.target)

    def evaluate(scope: Scope) -> Value:
        place = locate(scope)
        old, new = increment(place.get(), step)
        scope.context.realm.world.site = node.span  # a setter may queue something
        place.put(new)
        return new if prefix else old

    return evaluate
