"""Reading and writing properties, private members and `super.x`."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import Any, TypeAlias  # Any: where a test of `type` has shown what mypy cannot see

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.conversions import is_nullish, to_property_key
from whatlogs.engine.core.costs import ELEMENT_COST, FREE_LINKS, NUMBER_KEY_FUEL
from whatlogs.engine.core.describe import Operand, describe
from whatlogs.engine.core.errors import reference_error, type_error
from whatlogs.engine.core.numbers import number_to_string
from whatlogs.engine.core.operations import failed_assignment, get_v, nullish_access, to_object
from whatlogs.engine.core.properties import NOT_BARE, AccessorProperty, DataProperty, Property
from whatlogs.engine.core.stacks import as_read
from whatlogs.engine.core.values import MISSING, Symbol
from whatlogs.engine.evaluator.compiler import LOCATABLE, Compiler, Evaluate, compiles, located
from whatlogs.engine.evaluator.quoting import blame
from whatlogs.engine.evaluator.scopes import Context, Scope
from whatlogs.engine.evaluator.variables import nearby_slot, static_reader
from whatlogs.frontend import ir
from whatlogs.model.messages import Message

Getter: TypeAlias = Callable[[Scope, Value], Value]


def get_member(realm: Realm, base: Value, key: Value) -> Value:
    if type(base) is Array and type(key) is float:
        if key.is_integer() and 0 <= (index := floor(key)) < len(base.items):
            if (item := base.items[index]) is not MISSING:
                return item
            realm.step(ELEMENT_COST)
    elif type(base) is JSObject and type(key) is str and key != "stack":
        value: Any = base.slots.get(key, MISSING)
        return base.get(key) if type(value) in NOT_BARE else value
    elif base is None or base is NULL:
        raise nullish_access(Message.READ_OF_NULLISH, base, key)
    return get_v(realm, base, to_property_key(key))


def put_member(realm: Realm, base: Value, key: Value, value: Value, strict: bool) -> None:
    if type(base) is Array and type(key) is float and key.is_integer():
        index, items = floor(key), base.items
        if 0 <= index < len(items) and (items[index] is not MISSING or base.can_append(realm.object_prototype, index)):
            items[index] = value
            return
        if index == len(items) and base.can_append(realm.object_prototype):
            base.append(value)
            return
    elif type(base) is JSObject:
        if type(key) is float:
            realm.world.waive(-NUMBER_KEY_FUEL)
            key = number_to_string(key)
        slots, root = base.slots, realm.object_prototype
        if type(key) is str and (type(slots[key]) not in NOT_BARE if key in slots else can_add(base, key, root)):
            slots[key] = value
            return
    if base is None or base is NULL:
        raise nullish_access(Message.WRITE_TO_NULLISH, base, key)
    target, name = to_object(realm, base), to_property_key(key)
    if type(key) is float and type(base) is Array:
        realm.step(ELEMENT_COST)
    if not target.set(name, value, base) and strict:
        raise failed_assignment(target, name, base)


def can_add(target: JSObject, key: str, root: JSObject) -> bool:
    """Whether a short chain of ordinary prototypes leads to Object.prototype as `root`, and none has the key."""
    parent, links = target.prototype, FREE_LINKS
    while parent is not root:
        if type(parent) is not JSObject or key in parent.slots or not links:
            return False
        parent = parent.prototype
        links -= 1
    return key not in root.slots and target.extensible


def settled_key(realm: Realm, base: Value, key: Value) -> Value:
    """The key for a read and then a write. Some engines convert an object only once."""
    is_converted = isinstance(key, JSObject) and realm.engine.converts_keys_once and not is_nullish(base)
    return to_property_key(key) if is_converted else key


def fixed_name(node: ir.Member) -> str | None:
    """The `b` of `a.b`. It is None for a computed key, and for `stack`, which `get_v` has to see."""
    name = node.key.value if isinstance(node.key, ir.Constant) else None
    return name if isinstance(name, str) and name != "stack" else None


def member_getter(compiler: Compiler, node: ir.Member) -> Getter:
    """Reads the member from a base that has been evaluated."""
    key, name = compiler.expression(node.key), fixed_name(node)

    def get(scope: Scope, base: Value) -> Value:
        try:
            if name is not None and isinstance(base, JSObject):
                return base.get(name)
            return get_member(scope.context.realm, base, key(scope))
        except LOCATABLE as error:
            blame(error, node.object, base)
            located(error, node.key.span)
            raise

    return get if name is None else _stored_first(name, get)


def _stored_first(name: str, otherwise: Getter) -> Getter:
    """A shortcut for a value that is stored on an ordinary object or on one of its nearest prototypes."""
    array = None if name == "length" or name.isdigit() else Array  # which is ordinary for all other names

    def get(scope: Scope, base: Any) -> Any:
        holder, links = base, FREE_LINKS
        while type(holder) is JSObject or type(holder) is array:
            if name in holder.slots:
                if type(found := holder.slots[name]) is DataProperty:
                    return found.stored
                return otherwise(scope, base) if type(found) in NOT_BARE else found
            holder = holder.prototype if links else None
            links -= 1
        return otherwise(scope, base)

    return get


@compiles(ir.Member)
def member(compiler: Compiler, node: ir.Member) -> Evaluate:
    """Picks a closure by what the base is. Each reads a stored value itself, and leaves the rest to `get`."""
    if (name := fixed_name(node)) is None:
        return _computed_member(compiler, node)
    evaluate_base, get = compiler.expression(node.object), member_getter(compiler, node)

    def length(scope: Scope) -> Value:
        base = evaluate_base(scope)
        return float(len(base.items)) if type(base) is Array and base.items else get(scope, base)

    def of_expression(scope: Scope) -> Any:
        base = evaluate_base(scope)
        if type(base) is JSObject and name in base.slots:
            value = base.slots[name]
            if type(value) is float or type(value) is JSObject or type(value) not in NOT_BARE:
                return value
        return get(scope, base)

    def of_this(scope: Scope) -> Any:
        base = scope.context.this
        if type(base) is JSObject and name in base.slots:
            value = base.slots[name]
            if type(value) is float or type(value) is JSObject or type(value) not in NOT_BARE:
                return value
        return get(scope, evaluate_base(scope))

    def of_variable(scope: Scope) -> Any:
        holder = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values[slot]
        if type(holder) is JSObject and (
            name in holder.slots
            or (type(holder := holder.prototype) is JSObject and name in holder.slots)
            or (type(holder) is JSObject and type(holder := holder.prototype) is JSObject and name in holder.slots)
        ):
            value = holder.slots[name]
            if type(value) is float or type(value) is JSObject or type(value) not in NOT_BARE:
                return value
        return of_expression(scope)

    def of_path(scope: Scope) -> Any:
        base: Any = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values[slot]
        if type(base) is JSObject and type(base := base.slots.get(middle)) is JSObject and name in base.slots:
            value = base.slots[name]
            if type(value) is float or type(value) not in NOT_BARE:
                return value
        return of_expression(scope)

    def length_of_variable(scope: Scope) -> Value:
        base = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values[slot]
        return float(len(base.items)) if type(base) is Array and base.items else length(scope)

    if place := nearby_slot(compiler, node.object, farthest=2):
        hops, slot = place
        return length_of_variable if name == "length" else of_variable
    if name == "length":
        return length
    if isinstance(inner := node.object, ir.Member) and (place := nearby_slot(compiler, inner.object, farthest=2)):
        (hops, slot), middle = place, fixed_name(inner) or ""  # as in `a.middle.name`
        return of_path if middle else of_expression
    return of_this if type(node.object) is ir.This and not compiler.watcher else of_expression


def _computed_member(compiler: Compiler, node: ir.Member) -> Evaluate:
    evaluate_base, evaluate_key = compiler.expression(node.object), compiler.expression(node.key)

    def evaluate(scope: Scope) -> Value:
        base = evaluate_base(scope)
        try:
            key = evaluate_key(scope)
            if type(base) is Array and type(key) is float and key.is_integer():
                items, index = base.items, floor(key)
                if 0 <= index < len(items) and (item := items[index]) is not MISSING:
                    return item
            return get_member(scope.context.realm, base, key)
        except LOCATABLE as error:
            blame(error, node.object, base)
            located(error, node.key.span)
            raise

    base_place, key_place = nearby_slot(compiler, node.object, farthest=2), nearby_slot(compiler, node.key)
    if not (base_place and key_place):
        return evaluate
    (hops, slot), (key_hops, key_slot) = base_place, key_place

    def of_variables(scope: Scope) -> Value:
        base = (scope if not hops else scope.parent if hops == 1 else scope.parent.parent).values[slot]
        key = (scope.parent if key_hops else scope).values[key_slot]
        if type(base) is Array and type(key) is float and key.is_integer():
            items, index = base.items, floor(key)
            if 0 <= index < len(items) and (item := items[index]) is not MISSING:
                return item
        return evaluate(scope)

    return of_variables


def private_name(compiler: Compiler, name: str, at: ir.Node) -> Callable[[Scope], Symbol]:
    """Each evaluation of a class makes its own names, and keeps them in its scope as if they were variables."""
    read = static_reader(compiler, ir.Identifier(at.span, name))

    def evaluate(scope: Scope) -> Symbol:
        symbol = read(scope)
        assert isinstance(symbol, Symbol)
        return symbol

    return evaluate


class PrivateMethodName(Symbol):
    """The name of a private method or accessor. V8 checks for one by its class, and its errors name that."""

    __slots__ = ("element", "owner")

    def __init__(self, name: str, owner: ir.Class, element: ir.ClassElement) -> None:
        super().__init__(name)
        self.owner, self.element = owner, element

    def missing_from(self, base: Value, **facts: str) -> str:
        owner = self.owner.name or ("." if self.element.static else "anonymous")
        if not self.element.static and is_nullish(base):
            return Message.READ_OF_NULLISH(base=describe(base), key=owner)
        receiver = f"class {owner}" if self.element.static else f"an instance of class {owner}"
        return Message.PRIVATE_RECEIVER(receiver=receiver, **facts, **({} if is_nullish(base) else {"defined": ""}))


def private_get(base: Value, name: Symbol, **facts: str) -> Value:
    if not isinstance(base, JSObject) or not base.private or name not in base.private:
        if isinstance(name, PrivateMethodName):
            raise type_error(name.missing_from(base, **facts))
        if is_nullish(base):
            raise type_error(Message.READ_OF_NULLISH(base=describe(base), key=name.description))
        raise type_error(Message.PRIVATE_READ(name=name.description, **facts))
    slot = base.private[name]
    if isinstance(slot, AccessorProperty) and slot.getter is None:
        raise type_error(f"'{name.description}' was defined without a getter")
    return slot.read(base) if isinstance(slot, Property) else slot


def private_set(base: Value, name: Symbol, value: Value) -> None:
    if not isinstance(base, JSObject) or not base.private or name not in base.private:
        if isinstance(name, PrivateMethodName):
            fact = "assigning_method" if name.element.kind == "method" and not name.element.static else "updating"
            raise type_error(name.missing_from(base, **{fact: ""}))
        if is_nullish(base):
            raise type_error(Message.WRITE_TO_NULLISH(base=describe(base), key=name.description))
        raise type_error(Message.PRIVATE_WRITE(name=name.description))
    slot = base.private[name]
    if not isinstance(slot, Property):
        base.private[name] = value
    elif not isinstance(slot, AccessorProperty):
        raise type_error(Message.PRIVATE_METHOD_WRITE(name=name.description))
    elif slot.setter is None:
        raise type_error(f"'{name.description}' was defined without a setter")
    else:
        slot.setter.call(base, (value,))


@compiles(ir.PrivateMember)
def private_member(compiler: Compiler, node: ir.PrivateMember) -> Evaluate:
    base, name = compiler.expression(node.object), private_name(compiler, node.name, node)
    return lambda scope: private_get(base(scope), name(scope))


@compiles(ir.PrivateIn)
def private_in(compiler: Compiler, node: ir.PrivateIn) -> Evaluate:
    base, name = compiler.expression(node.object), private_name(compiler, node.name, node)

    def evaluate(scope: Scope) -> Value:
        target = base(scope)
        if not isinstance(target, JSObject):
            raise type_error(Message.IN_PRIMITIVE(key=node.name, base=describe(target), operand=Operand(target)))
        return name(scope) in (target.private or ())

    return evaluate


def this_binding(context: Context) -> Value:
    if context.this is MISSING:
        raise reference_error(Message.THIS_BEFORE_SUPER())
    return context.this


def super_base(context: Context) -> Value:
    assert context.function and context.function.home_object
    return context.function.home_object.get_prototype_of() or NULL


def super_get(realm: Realm, base: Value, key: Value, this: Value) -> Value:
    if not isinstance(base, JSObject):
        return get_member(realm, base, key)
    name = to_property_key(key)
    return as_read(realm, name, base.get(name, this))


@compiles(ir.SuperMember)
def super_member(compiler: Compiler, node: ir.SuperMember) -> Evaluate:
    key = compiler.expression(node.key)

    def evaluate(scope: Scope) -> Value:
        this, name = this_binding(scope.context), key(scope)
        return super_get(scope.context.realm, super_base(scope.context), name, this)

    return evaluate
