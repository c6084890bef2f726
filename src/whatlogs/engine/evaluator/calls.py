"""Calls, `new` and `import()`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.core import JSObject, Unknown, Value
from whatlogs.engine.core.conversions import is_constructor, is_nullish
from whatlogs.engine.core.errors import CalleeIsNoFunction, type_error
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.evaluator import members, variables
from whatlogs.engine.evaluator.compiler import LOCATABLE, Compiler, Evaluate, compiles, located
from whatlogs.engine.evaluator.expressions import ShortCircuit
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.literals import spread_values
from whatlogs.engine.evaluator.quoting import blame_call, operand, quote
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.temporaries import MethodValue
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.evaluator import dynamic
else:
    dynamic = lazy_module("engine.evaluator.dynamic")

Callee: TypeAlias = Callable[[Scope], tuple[Value, Value]]  # the function and its `this`


def argument_list(compiler: Compiler, nodes: list[ir.Expression]) -> Callable[[Scope], Arguments]:
    evaluate = _argument_list(compiler, nodes)
    return compiler.watcher.arguments(evaluate) if compiler.watcher else evaluate


def _argument_list(compiler: Compiler, nodes: list[ir.Expression]) -> Callable[[Scope], Arguments]:
    if any(isinstance(node, ir.Spread) for node in nodes):
        parts = [spread_values(compiler, node, among=nodes) for node in nodes]
        return lambda scope: scope.context.realm.check_arguments([value for part in parts for value in part(scope)])
    values = [compiler.expression(node) for node in nodes]
    match values:
        case []:
            return lambda scope: ()
        case [first]:
            return lambda scope: (first(scope),)
        case [first, second]:
            return lambda scope: (first(scope), second(scope))
        case [first, second, third]:
            return lambda scope: (first(scope), second(scope), third(scope))
    return lambda scope: [value(scope) for value in values]


def _callee(compiler: Compiler, node: ir.Expression) -> Callee:
    match node:
        case ir.Member():
            base, get = compiler.expression(node.object), members.member_getter(compiler, node)
            return lambda scope: (get(scope, this := base(scope)), this)
        case ir.PrivateMember():
            base, name = compiler.expression(node.object), members.private_name(compiler, node.name, node)
            return lambda scope: (members.private_get(this := base(scope), name(scope)), this)
        case MethodValue():
            method, receiver = compiler.expression(node.function), compiler.expression(node.this)
            return lambda scope: (method(scope), receiver(scope))
        case ir.OptionalChain():
            return _parenthesised_chain(_callee(compiler, node.expression))
    function = compiler.expression(node)
    if isinstance(node, ir.SuperMember):
        return lambda scope: (function(scope), members.this_binding(scope.context))
    if isinstance(node, ir.Identifier) and (find := variables.holder_finder(compiler, node.name)):
        return _callee_in_with(find, node.name, variables.static_reader(compiler, node))
    return lambda scope: (function(scope), None)


def _parenthesised_chain(callee: Callee) -> Callee:
    def evaluate(scope: Scope) -> tuple[Value, Value]:
        try:
            return callee(scope)
        except ShortCircuit:
            return None, None

    return evaluate


def _callee_in_with(find: variables.FindHolder, name: str, read: Evaluate) -> Callee:
    def evaluate(scope: Scope) -> tuple[Value, Value]:
        if not (holder := find(scope)):
            return read(scope), None
        return holder.get(name), None if isinstance(holder, variables.EvalVariables) else holder

    return evaluate


@compiles(ir.Call)
def call(compiler: Compiler, node: ir.Call) -> Evaluate:
    return _ordinary_call(compiler, node) if _is_ordinary(compiler, node) else _general_call(compiler, node)


def _is_ordinary(compiler: Compiler, node: ir.Call) -> bool:
    """Whether it is `f(a)` or `o.f(a)`, with no `?.()`, spread, `eval`, `with` or watcher to allow for."""
    callee = node.callee
    if compiler.watcher or node.optional or any(isinstance(argument, ir.Spread) for argument in node.arguments):
        return False
    if isinstance(callee, ir.Identifier):
        return callee.name != "eval" and not variables.holder_finder(compiler, callee.name)
    return isinstance(callee, ir.Member | ir.Call | ir.Function)


def _ordinary_call(compiler: Compiler, node: ir.Call) -> Evaluate:
    """Does what `_general_call` does, without closures of their own for the callee and the list of arguments."""
    callee, site = node.callee, node.site
    start = compiler.expression(callee.object if isinstance(callee, ir.Member) else callee)
    get = members.member_getter(compiler, callee) if isinstance(callee, ir.Member) else None
    values = [compiler.expression(argument) for argument in node.arguments]
    first, second = (*values, None, None)[:2] if len(values) <= 2 else (None, None)

    def evaluate(scope: Scope) -> Value:
        this: Value = None
        function = get(scope, this := start(scope)) if get else start(scope)
        arguments: Arguments
        if first:
            arguments = (first(scope), second(scope)) if second else (first(scope),)
        elif values:
            arguments = []
            for value in values:
                arguments.append(value(scope))
        else:
            arguments = ()
        scope.context.realm.world.site = site
        try:
            return (function if type(function) is ScriptFunction else _callable(function)).call(this, arguments)
        except LOCATABLE as error:
            blame_call(error, node, function, arguments)
            located(error, site)
            raise

    if get or not first or second or not (place := variables.nearby_slot(compiler, callee)):
        return evaluate
    hops, slot = place

    def of_variable(scope: Scope) -> Value:
        function = (scope.parent if hops else scope).values[slot]
        if type(function) is not ScriptFunction:
            return evaluate(scope)
        arguments = (first(scope),)
        scope.context.realm.world.site = site
        try:
            return function.call(None, arguments)
        except LOCATABLE as error:
            blame_call(error, node, function, arguments)
            located(error, site)
            raise

    return of_variable


def _callable(function: Value) -> JSObject:
    if isinstance(function, JSObject) and (function.is_callable or type(function) is Unknown):
        return function
    raise CalleeIsNoFunction("")


def _general_call(compiler: Compiler, node: ir.Call) -> Evaluate:
    callee, argument_values = _callee(compiler, node.callee), argument_list(compiler, node.arguments)
    if compiler.watcher:
        callee = compiler.watcher.callee(node.callee, callee)
    site, optional = node.site, node.optional
    may_be_eval = isinstance(node.callee, ir.Identifier) and node.callee.name == "eval" and not optional

    def evaluate(scope: Scope) -> Value:
        function, this = callee(scope)
        if optional and is_nullish(function):
            raise ShortCircuit
        arguments = argument_values(scope)
        realm = scope.context.realm
        realm.world.site = site
        try:
            if may_be_eval and function is realm.intrinsic("eval"):
                return dynamic.direct_eval(compiler, scope, arguments[0] if arguments else None)
            return _callable(function).call(this, arguments)
        except LOCATABLE as error:
            blame_call(error, node, function, arguments)
            located(error, site)
            raise

    return evaluate


@compiles(ir.New)
def new(compiler: Compiler, node: ir.New) -> Evaluate:
    callee, argument_values = compiler.expression(node.callee), argument_list(compiler, node.arguments)

    def evaluate(scope: Scope) -> Value:
        constructor, arguments = callee(scope), argument_values(scope)
        scope.context.realm.world.site = node.span
        try:
            if isinstance(constructor, ScriptFunction) and constructor.is_constructor:
                return constructor.construct(arguments, constructor)
            if not is_constructor(constructor):
                raise type_error(
                    Message.NOT_A_CONSTRUCTOR(callee=quote(node.callee), operand=operand(node.callee, constructor))
                )
            return constructor.construct(arguments, constructor)
        except LOCATABLE as error:
            blame_call(error, node, constructor, arguments)
            located(error, node.span)
            raise

    return evaluate


@compiles(ir.ImportCall)
def import_call(compiler: Compiler, node: ir.ImportCall) -> Evaluate:
    evaluate_specifier = compiler.expression(node.specifier)

    def evaluate(scope: Scope) -> Value:
        realm, specifier = scope.context.realm, evaluate_specifier(scope)
        realm.world.site = node.span
        return realm.host.import_dynamically(specifier, node.span.source, is_json=node.is_json)

    return evaluate
