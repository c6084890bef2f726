"""Assignment and update expressions."""

from __future__ import annotations

import sys
from math import floor

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.conversions import check_string_size, to_string
from whatlogs.engine.core.operators import BINARY, ON_NUMBERS, add, increment, pay_for_string
from whatlogs.engine.core.properties import NOT_BARE
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.evaluator import variables
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles, finish
from whatlogs.engine.evaluator.expressions import NEEDS_RIGHT_SIDE
from whatlogs.engine.evaluator.functions import named_expression
from whatlogs.engine.evaluator.members import can_add, fixed_name, get_member, put_member, settled_key
from whatlogs.engine.evaluator.patterns import pattern_binder
from whatlogs.engine.evaluator.quoting import blame
from whatlogs.engine.evaluator.references import Locate, reference
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir

LONG_STRING = 2_000
STEPS = {"++": 1, "--": -1}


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
    if isinstance(target, ir.Member) and operator in BINARY and not compiler.watcher:
        return _change_member(compiler, node, target)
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

    if not (place := variables.writable_slot(compiler, target, farthest=2)):
        return evaluate
    hops, slot = place

    def in_slot(scope: Scope) -> Value:
        value = right(scope)
        values = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values
        if values[slot] is MISSING:
            write(scope, value)  # which throws
        values[slot] = value
        return value

    return in_slot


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

    if not (place := variables.writable_slot(compiler, target, farthest=2)):
        return evaluate
    hops, slot = place

    def in_slot(scope: Scope) -> Value:
        values = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values
        if type(old := values[slot]) is not float:
            del old  # `evaluate` counts the references to a string
            return evaluate(scope)
        if type(more := right(scope)) is float:
            value: Value = old + more
        elif type(value := add(old, more)) is str:
            pay_for_string(scope.context.realm, value)
        values[slot] = value
        return value

    return in_slot


def _key(compiler: Compiler, target: ir.Member) -> tuple[Evaluate, str | None]:
    """Compiles a member's key. Its name comes too, if the key need not be evaluated."""
    return compiler.expression(target.key), None if compiler.watcher else fixed_name(target)


def _assign_member(compiler: Compiler, target: ir.Member, source: ir.Expression) -> Evaluate:
    base, (key, name) = compiler.expression(target.object), _key(compiler, target)
    right, strict, span = compiler.expression(source), compiler.strict, target.span

    def put(realm: Realm, holder: Value, found: Value, value: Value) -> Value:
        try:
            put_member(realm, holder, found, value, strict)
        except Throw as error:
            blame(error, target.object, holder)
            raise
        return value

    def by_key(scope: Scope) -> Value:
        holder, found, value = base(scope), key(scope), right(scope)
        scope.context.realm.world.site = span  # a setter may be an API that queues something
        if type(holder) is Array and type(found) is float and found.is_integer():
            items, index = holder.items, floor(found)
            if 0 <= index < len(items) and items[index] is not MISSING:
                items[index] = value
                return value
            if index == len(items) and holder.can_append(scope.context.realm.object_prototype):
                holder.append(value)
                return value
        return put(scope.context.realm, holder, found, value)

    if name is None:
        return by_key
    is_this = type(target.object) is ir.This
    _, slot = variables.nearby_slot(compiler, source, farthest=0) or (0, None)  # as in `this.x = x`

    def by_name(scope: Scope) -> Value:
        holder = scope.context.this if is_this else MISSING
        if holder is MISSING:
            holder = base(scope)
        if slot is None or (value := scope.values[slot]) is MISSING:
            value = right(scope)
        realm = scope.context.realm
        realm.world.site = span
        if type(holder) is JSObject:
            slots = holder.slots
            if type(slots[name]) not in NOT_BARE if name in slots else can_add(holder, name, realm.object_prototype):
                slots[name] = value
                return value
        return put(realm, holder, name, value)

    return by_name


def _change_member(compiler: Compiler, node: ir.Assign | ir.Update, target: ir.Member) -> Evaluate:
    """`a.b += c`, `a[i]++` and the like, without the cost of a `Reference`."""
    base, (key, name), strict = compiler.expression(target.object), _key(compiler, target), compiler.strict
    right = compiler.expression(node.value) if isinstance(node, ir.Assign) else None
    span, gives_old = (node.span, not node.prefix) if isinstance(node, ir.Update) else (target.span, False)
    step, combine = STEPS.get(node.operator, 0), BINARY.get(node.operator, add)
    on_numbers = ON_NUMBERS.get(node.operator, combine)

    def evaluate(scope: Scope) -> Value:
        realm, holder = scope.context.realm, base(scope)
        found = name or key(scope)
        if not name and type(found) is not float:
            found = settled_key(realm, holder, found)
        try:
            old = get_member(realm, holder, found)
        except Throw as error:
            blame(error, target.object, holder)
            raise
        new: Value
        if right is None:
            old, new = (old, old + step) if type(old) is float else increment(old, step)
        elif type(more := right(scope)) is float and type(old) is float:
            new = on_numbers(old, more)
        elif type(new := combine(old, more)) is str:
            pay_for_string(realm, new)
        realm.world.site = span  # a setter may queue something
        put_member(realm, holder, found, new, strict)
        return old if gives_old else new

    return evaluate


def _destructure(compiler: Compiler, target: ir.ArrayPattern | ir.ObjectPattern, source: ir.Expression) -> Evaluate:
    bind, right = pattern_binder(compiler, target, initialise=False, source=source), compiler.expression(source)

    def evaluate(scope: Scope) -> Value:
        finish(bind(scope, value := right(scope)))
        return value

    return evaluate


@compiles(ir.Update)
def update(compiler: Compiler, node: ir.Update) -> Evaluate:
    step, prefix = STEPS[node.operator], node.prefix
    if variable := _plain_variable(compiler, node.target):
        return _update_variable(compiler, variable, step, prefix)
    if isinstance(node.target, ir.Member) and not compiler.watcher:
        return _change_member(compiler, node, node.target)
    locate = _place(compiler, node.target)

    def evaluate(scope: Scope) -> Value:
        place = locate(scope)
        old, new = increment(place.get(), step)
        scope.context.realm.world.site = node.span  # a setter may queue something
        place.put(new)
        return new if prefix else old

    return evaluate


def _update_variable(compiler: Compiler, target: ir.Identifier, step: int, prefix: bool) -> Evaluate:
    read, write = variables.static_reader(compiler, target), variables.static_writer(compiler, target)
    change = float(step)

    def evaluate(scope: Scope) -> Value:
        old, new = (value, value + change) if type(value := read(scope)) is float else increment(value, step)
        write(scope, new)
        return new if prefix else old

    if not (place := variables.writable_slot(compiler, target, farthest=2)):
        return evaluate
    hops, slot = place

    def in_slot(scope: Scope) -> Value:
        values = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values
        if type(old := values[slot]) is not float:
            return evaluate(scope)
        values[slot] = new = old + change
        return new if prefix else old

    return in_slot
