"""Reading, writing and initialising names: in slots, on the global object, or on the object of a `with`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn, TypeAlias

from whatlogs.engine.core import JSObject, Throw, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.errors import reference_error, type_error
from whatlogs.engine.core.operations import failed_assignment
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import MISSING, UNSCOPABLES
from whatlogs.engine.evaluator.compiler import LOCATABLE, Compiler, Evaluate, compiles, located
from whatlogs.engine.evaluator.scopes import Kind, Layout, Scope, Variable, slot_writer, values_at
from whatlogs.frontend import ir
from whatlogs.model.messages import Message

Write: TypeAlias = Callable[[Scope, Value], None]
FindHolder: TypeAlias = Callable[[Scope], JSObject | None]

READ_ONLY = (Kind.CONST, Kind.USING, Kind.OWN_NAME)


class EvalVariables(JSObject):
    """The variables that sloppy `eval` code has added to a function."""


def resolve(layout: Layout, name: str) -> tuple[int, Variable] | None:
    """How many scopes up a name is declared, or None if it is global."""
    for hops, outer in enumerate(layout.chain()):
        if name in outer.variables:
            return hops, outer.variables[name]
    return None


def holder_finder(compiler: Compiler, name: str) -> FindHolder | None:
    """Finds the `with` object or `eval` variables that shadow a name, if any do."""
    places = []
    for hops, layout in enumerate(compiler.layout.chain()):
        if name in layout.variables:
            break
        if layout.object_slot is not None:
            places.append((values_at(hops), layout.object_slot))

    def find(scope: Scope) -> JSObject | None:
        for values, slot in places:
            holder = values(scope)[slot]
            if isinstance(holder, JSObject) and holder.has_property(name):
                hidden = holder.get(UNSCOPABLES)
                if not (isinstance(hidden, JSObject) and to_boolean(hidden.get(name))):
                    return holder
        return None

    return find if places else None


def _find_slot(layout: Layout, name: str) -> tuple[int, Variable] | None:
    """As `resolve`, but it also finds the globals that the script keeps in its own scope."""
    if found := resolve(layout, name):
        return found
    chain = layout.chain()
    return (len(chain) - 1, variable) if (variable := chain[-1].own_globals.get(name)) else None


def nearby_slot(compiler: Compiler, node: ir.Expression, farthest: int = 1) -> tuple[int, int] | None:
    """The hops and the slot, if this is a variable no more than `farthest` scopes up.

    A hot closure saves a call by reading the slot itself. It must leave MISSING to the variable's own reader.
    """
    if type(node) is ir.Identifier and not compiler.watcher and (found := _find_slot(compiler.layout, node.name)):
        hops, variable = found
        if hops == 0 or (hops <= farthest and not holder_finder(compiler, node.name)):
            return hops, variable.slot
    return None


def writable_slot(compiler: Compiler, node: ir.Identifier, farthest: int) -> tuple[int, int] | None:
    """As `nearby_slot`, if a closure may itself replace any value there other than MISSING."""
    found = _find_slot(compiler.layout, node.name)
    return nearby_slot(compiler, node, farthest) if found and found[1].kind not in READ_ONLY else None


@compiles(ir.Identifier)
def reader(compiler: Compiler, node: ir.Identifier, *, may_be_undeclared: bool = False) -> Evaluate:
    read = static_reader(compiler, node, may_be_undeclared=may_be_undeclared)
    if not (find := holder_finder(compiler, node.name)):
        return read
    return lambda scope: holder.get(node.name) if (holder := find(scope)) else read(scope)


def static_reader(compiler: Compiler, node: ir.Identifier, *, may_be_undeclared: bool = False) -> Evaluate:
    read = _static_reader(compiler, node, may_be_undeclared)
    return compiler.watcher.reader(compiler, node, read) if compiler.watcher else read


def _static_reader(compiler: Compiler, node: ir.Identifier, may_be_undeclared: bool) -> Evaluate:
    found = _find_slot(compiler.layout, node.name)
    if found is None:
        return (lambda scope: None) if node.name == "undefined" else _global_reader(node, may_be_undeclared)
    hops, (slot, _) = found

    def fail() -> NoReturn:
        raise _uninitialised(node)

    match hops:
        case 0:
            return lambda scope: fail() if (value := scope.values[slot]) is MISSING else value
        case 1:
            return lambda scope: fail() if (value := scope.parent.values[slot]) is MISSING else value
        case 2:
            return lambda scope: fail() if (value := scope.parent.parent.values[slot]) is MISSING else value
        case 3:
            return lambda scope: fail() if (value := scope.parent.parent.parent.values[slot]) is MISSING else value
    values = values_at(hops)
    return lambda scope: fail() if (value := values(scope)[slot]) is MISSING else value


def _global_reader(node: ir.Identifier, may_be_undeclared: bool) -> Evaluate:
    name = node.name

    def read(scope: Scope) -> Value:
        realm = scope.context.realm
        if binding := realm.global_bindings.get(name):
            if (bound := binding.value) is MISSING:
                raise _uninitialised(node)
            return bound
        if type(own := realm.global_object.slots.get(name)) is DataProperty:
            return own.stored
        try:
            value = realm.global_object.get(name)
        except LOCATABLE as error:
            located(error, node.span)
            raise
        if value is None and not may_be_undeclared and not realm.global_object.has_property(name):
            raise _undeclared(node)
        return value

    return read


def static_writer(compiler: Compiler, node: ir.Identifier) -> Write:
    write = _static_writer(compiler, node)
    return compiler.watcher.writer(compiler, node, write) if compiler.watcher else write


def _static_writer(compiler: Compiler, node: ir.Identifier) -> Write:
    found, strict = _find_slot(compiler.layout, node.name), compiler.strict
    if found is None:
        return _global_writer(node, strict)
    hops, (slot, kind) = found
    values_of = values_at(hops)
    writable = kind not in READ_ONLY

    def write(scope: Scope, value: Value) -> None:
        values = values_of(scope)
        if values[slot] is MISSING:
            raise _uninitialised(node)
        if writable:
            values[slot] = value
        elif kind is Kind.USING:
            raise located(type_error("Assignment to using variable."), node.span)
        elif strict or kind is Kind.CONST:
            raise _constant(node)

    return write


def _global_writer(node: ir.Identifier, strict: bool) -> Write:
    name = node.name

    def write(scope: Scope, value: Value) -> None:
        realm = scope.context.realm
        if binding := realm.global_bindings.get(name):
            if binding.value is MISSING:
                raise _uninitialised(node)
            if binding.constant:
                raise _constant(node)
            binding.value = value
        elif type(own := realm.global_object.slots.get(name)) is DataProperty and own.writable:
            realm.global_object.slots[name] = DataProperty(value, True, own.enumerable, own.configurable)
        # V8 takes a name that the global object only inherits from Object.prototype for undeclared.
        elif (
            strict
            and name in realm.object_prototype.slots
            and name not in realm.global_object.slots
            and not realm.engine.strict_code_assigns_inherited_globals
        ):
            raise _undeclared(node, assigned=name)
        else:
            write_to_holder(realm.global_object, node, value, strict)

    return write


def write_to_holder(holder: JSObject, node: ir.Identifier, value: Value, strict: bool) -> None:
    """https://tc39.es/ecma262/#sec-object-environment-records-setmutablebinding-n-v-s"""
    if strict and not holder.has_property(node.name):
        raise _undeclared(node, assigned=node.name)
    if not holder.set(node.name, value, holder) and strict:
        raise located(failed_assignment(holder, node.name, holder), node.span)


def initialiser(compiler: Compiler, node: ir.Identifier) -> Write:
    """Ends the temporal dead zone of a name that the current scope declares."""
    name = node.name

    def initialise_global(scope: Scope, value: Value) -> None:
        scope.context.realm.global_bindings[name].value = value

    found = _find_slot(compiler.layout, name)
    write = slot_writer(found[0], found[1].slot) if found else initialise_global
    return compiler.watcher.writer(compiler, node, write) if compiler.watcher else write


def deleter(compiler: Compiler, node: ir.Identifier) -> Evaluate:
    name = node.name
    find, declared = holder_finder(compiler, name), resolve(compiler.layout, name) is not None

    def delete(scope: Scope) -> Value:
        if find and (holder := find(scope)):
            return holder.delete(name)
        realm = scope.context.realm
        return not declared and name not in realm.global_bindings and realm.global_object.delete(name)

    return delete


def _uninitialised(node: ir.Identifier) -> Throw:
    return located(reference_error(Message.UNINITIALIZED(name=node.name)), node.span)


def _undeclared(node: ir.Identifier, **more: str) -> Throw:
    return located(reference_error(Message.NOT_DEFINED(name=node.name, **more)), node.span)


def _constant(node: ir.Identifier) -> Throw:
    return located(type_error(Message.CONSTANT_ASSIGNED(name=node.name)), node.span)
