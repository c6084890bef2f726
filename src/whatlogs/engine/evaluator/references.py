"""Places that are found first and written later: https://tc39.es/ecma262/#sec-reference-record-specification-type"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NoReturn, TypeAlias

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import is_nullish, to_property_key
from whatlogs.engine.core.errors import reference_error
from whatlogs.engine.core.operations import failed_assignment, nullish_access, to_object
from whatlogs.engine.evaluator import members, variables
from whatlogs.engine.evaluator.compiler import Compiler
from whatlogs.engine.evaluator.quoting import blame
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.temporaries import Temporary, temporary_reader, temporary_writer
from whatlogs.frontend import ir
from whatlogs.model.messages import Message
from whatlogs.model.records import NamedTuple


class Reference(NamedTuple):
    get: Callable[[], Value]
    put: Callable[[Value], None]


Locate: TypeAlias = Callable[[Scope], Reference]


def reference(compiler: Compiler, node: ir.Expression) -> Locate:
    match node:
        case ir.Identifier():
            return _variable(compiler, node)
        case ir.Member():
            return _member(compiler, node)
        case ir.PrivateMember():
            return _private_member(compiler, node)
        case ir.SuperMember():
            return _super_member(compiler, node)
        case Temporary():
            read, write = temporary_reader(compiler, node), temporary_writer(compiler, node)
            return lambda scope: Reference(partial(read, scope), partial(write, scope))
    call = compiler.expression(node)

    def refuse(scope: Scope) -> Reference:
        call(scope)
        raise reference_error(str(Message.BAD_ASSIGNMENT()))  # other engines word this one apart

    return refuse


def _variable(compiler: Compiler, node: ir.Identifier) -> Locate:
    read, write = variables.static_reader(compiler, node), variables.static_writer(compiler, node)
    find, strict = variables.holder_finder(compiler, node.name), compiler.strict

    def locate(scope: Scope) -> Reference:
        if find and (holder := find(scope)):
            put = partial(variables.write_to_holder, holder, node, strict=strict)
            return Reference(partial(holder.get, node.name), put)
        return Reference(partial(read, scope), partial(write, scope))

    return locate


def _member(compiler: Compiler, node: ir.Member) -> Locate:
    evaluate_base, evaluate_key = compiler.expression(node.object), compiler.expression(node.key)
    strict = compiler.strict

    def locate(scope: Scope) -> Reference:
        realm, base, key = scope.context.realm, evaluate_base(scope), evaluate_key(scope)

        if is_nullish(base):
            return _member_of_nullish(node, base, key)

        def get() -> Value:
            nonlocal key
            key = members.settled_key(realm, base, key)
            return members.get_member(realm, base, key)

        return Reference(get, lambda value: members.put_member(realm, base, key, value, strict))

    return locate


def _member_of_nullish(node: ir.Member, base: Value, key: Value) -> Reference:
    def fail(message: Message, *_: Value) -> NoReturn:
        blame(error := nullish_access(message, base, key), node.object, base)
        raise error

    return Reference(partial(fail, Message.READ_OF_NULLISH), partial(fail, Message.WRITE_TO_NULLISH))


def _private_member(compiler: Compiler, node: ir.PrivateMember) -> Locate:
    evaluate_base, evaluate_name = compiler.expression(node.object), members.private_name(compiler, node.name, node)

    def locate(scope: Scope) -> Reference:
        base, name = evaluate_base(scope), evaluate_name(scope)
        return Reference(
            partial(members.private_get, base, name, updating=""), partial(members.private_set, base, name)
        )

    return locate


def _super_member(compiler: Compiler, node: ir.SuperMember) -> Locate:
    evaluate_key, strict = compiler.expression(node.key), compiler.strict

    def locate(scope: Scope) -> Reference:
        context = scope.context
        this, key, base = members.this_binding(context), evaluate_key(scope), members.super_base(context)

        def put(value: Value) -> None:
            target, name = to_object(context.realm, base), to_property_key(key)
            if not target.set(name, value, this) and strict:
                raise failed_assignment(target, name, this)

        return Reference(partial(members.super_get, context.realm, base, key, this), put)

    return locate
