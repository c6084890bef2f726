"""Binds parameters and runs a body: https://tc39.es/ecma262/#sec-functiondeclarationinstantiation"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.coroutines import Await, Coroutine, Steps, start_async
from whatlogs.engine.core.generators import AsyncGenerator, Generator
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.evaluator.arguments import ArgumentsObject
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, Resumable, compiles, finish
from whatlogs.engine.evaluator.declarations import hoist
from whatlogs.engine.evaluator.functions import FunctionCode, ScriptFunction
from whatlogs.engine.evaluator.patterns import element_binder
from whatlogs.engine.evaluator.plain_bodies import PlainBody
from whatlogs.engine.evaluator.quoting import parameter_source
from whatlogs.engine.evaluator.scopes import Context, Kind, Layout, Scope, new_scope
from whatlogs.engine.evaluator.statements import resumable_statement_list, returning_list
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.language import LanguageRule

if TYPE_CHECKING:
    from whatlogs.engine.evaluator import memoising
else:
    memoising = lazy_module("engine.evaluator.memoising")

Invoke: TypeAlias = Callable[[ScriptFunction, Context, Arguments], Value]
Enter: TypeAlias = Callable[[ScriptFunction, Context, Arguments], Scope]


@compiles(FunctionCode)
def invoker(outer: Compiler, code: FunctionCode) -> Invoke | PlainBody:
    body = _invoker(outer, code)
    direct = body.invoke if isinstance(body, PlainBody) else body
    invoke = outer.watcher.function(direct) if outer.watcher else direct
    invoke = memoising.memoised(code.node, invoke) if _may_branch(code.node) else invoke
    return body if invoke is direct else invoke


def _may_branch(node: ir.Function) -> bool:
    """Whether it could be a pure function that calls itself many times. Most functions fail this test at once."""
    if not node.parameters or node.span.source.library:
        return False
    branches = 0
    for part in ir.walk(node.body):
        if type(part) is ir.Function or (type(part) is ir.Identifier and part.name == "console"):
            return False
        branches += type(part) in (ir.Call, ir.Loop)
    return branches > 1


def _invoker(outer: Compiler, code: FunctionCode) -> Invoke | PlainBody:
    node = code.node
    allows = outer.allows._replace(strict=node.strict)
    if node.kind != "arrow":
        in_method = node.kind in ("method", "constructor")
        allows = allows._replace(
            in_function=True,
            in_method=in_method,
            in_derived_constructor=code.derived,
            in_field_initialiser=code.is_initialiser,
        )
    layout = _variable_layout(outer.layout, node)
    compiler = Compiler(layout, node.body, allows, can_suspend=node.is_async or node.is_generator)
    compiler.function, compiler.watcher = node, outer.watcher
    simple = code.has_simple_parameters
    compiler, enter = _simple_entry(compiler, node) if simple else _general_entry(compiler, node)
    if simple and compiler.watcher:
        enter = compiler.watcher.parameters(compiler, node, enter)
    if node.is_generator:
        return _generator_invoker(enter, resumable_body(compiler))
    if node.is_async:
        return _async_invoker(enter, resumable_body(compiler))
    body = plain_body(compiler)
    if code.is_plain and not compiler.watcher:
        return PlainBody(body, layout.template, len(node.parameters))
    return lambda function, context, arguments: body(enter(function, context, arguments))


def plain_body(compiler: Compiler) -> Evaluate:
    return returning_list(compiler, compiler.body.statements)


def resumable_body(compiler: Compiler) -> Resumable[Value]:
    proceed = resumable_statement_list(compiler, compiler.body.statements)
    end = compiler.body.span._replace(start=max(compiler.body.span.end - 1, 0))

    def run(scope: Scope) -> Steps[Value]:
        if completion := (yield from proceed(scope)):
            return completion.value
        realm = scope.context.realm
        realm.world.site = end
        if compiler.in_async_generator and realm.engine.await_wraps_promises:
            yield Await(None, "return", end)
        return None

    return compiler.watcher.body(run) if compiler.watcher else run


def _generator_invoker(enter: Enter, body: Resumable[Value]) -> Invoke:
    def invoke(function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
        steps = body(enter(function, context, arguments))
        coroutine = Coroutine(context.realm, steps, function.display_name, function.code.node.span)
        prototype = function.get("prototype")
        prototype = prototype if isinstance(prototype, JSObject) else function.generator_prototype()
        return AsyncGenerator(prototype, coroutine) if function.is_async else Generator(prototype, coroutine)

    return invoke


def _async_invoker(enter: Enter, body: Resumable[Value]) -> Invoke:
    def steps(function: ScriptFunction, context: Context, arguments: Arguments) -> Steps[Value]:
        return (yield from body(enter(function, context, arguments)))

    def invoke(function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
        realm, span = context.realm, function.code.node.span
        coroutine = Coroutine(realm, steps(function, context, arguments), function.display_name, span)
        realm.agent.depth -= 1  # the coroutine counts this frame itself
        try:
            return start_async(coroutine, rule=LanguageRule.ASYNC_STARTS_SYNCHRONOUSLY)
        finally:
            realm.agent.depth += 1

    return invoke


def _variable_layout(parent: Layout, node: ir.Function) -> Layout:
    layout = Layout(parent, holds_vars=True)
    if node.has_direct_eval and not node.strict:
        layout.object_slot = layout.reserve()
    return layout


def _arguments_slot(layout: Layout, node: ir.Function) -> int | None:
    needed = node.uses_arguments and "arguments" not in layout.variables
    return layout.declare("arguments", Kind.VAR) if needed else None


def _simple_entry(compiler: Compiler, node: ir.Function) -> tuple[Compiler, Enter]:
    """Plain names as parameters: they share one scope with the body."""
    layout = compiler.layout
    first, count = len(layout.template), len(node.parameters)
    for parameter in node.parameters:
        layout.declare(ir.bound_names(parameter.target)[0], Kind.VAR)
    aliased = sorted(variable.slot for variable in layout.variables.values()) if not node.strict else []
    arguments_slot = _arguments_slot(layout, node)
    for name in node.body.var_names:
        layout.declare_var(name)
    make_functions = hoist(compiler, node.body.declarations)
    template = layout.template

    def enter(function: ScriptFunction, context: Context, arguments: Arguments) -> Scope:
        values = template.copy()
        passed = arguments[:count]
        values[first : first + len(passed)] = passed
        scope = new_scope(values, function.scope, context)
        if arguments_slot is not None:
            made = values[arguments_slot] = ArgumentsObject(context.realm, arguments, None if node.strict else function)
            made.aliases = {str(slot - first): slot for slot in aliased if slot - first < len(arguments)}
            made.variables = values
        if make_functions:
            make_functions(scope)
        return scope

    return compiler, enter


def _general_entry(compiler: Compiler, node: ir.Function) -> tuple[Compiler, Enter]:
    """Defaults, patterns or a rest parameter: the parameters have a scope of their own."""
    outer = compiler.layout
    for target in (*(parameter.target for parameter in node.parameters), node.rest):
        for name in ir.bound_names(target):
            outer.declare(name, Kind.LET)
    arguments_slot = _arguments_slot(outer, node)
    origin = ir.Identifier(node.span, "(destructured parameter)")
    binders = [
        element_binder(compiler, p.target, p.default, initialise=True, source=parameter_source(p), origin=origin)
        for p in node.parameters
    ]
    rest = element_binder(compiler, node.rest, initialise=True) if node.rest else None
    layout = _variable_layout(outer, node)
    slots = {name: layout.declare_var(name) for name in node.body.var_names}
    copied = [(slot, outer.variables[name].slot) for name, slot in slots.items() if name in outer.variables]
    inner = compiler.inside(layout)
    make_functions = hoist(inner, node.body.declarations)

    def enter(function: ScriptFunction, context: Context, arguments: Arguments) -> Scope:
        parameters = new_scope(outer.template.copy(), function.scope, context)
        if arguments_slot is not None:
            parameters.values[arguments_slot] = ArgumentsObject(context.realm, arguments, None)
        remaining = iter(arguments)
        for bind in binders:
            finish(bind(parameters, partial(next, remaining, None)))
        if rest:
            finish(rest(parameters, lambda: context.realm.new_array(remaining)))
        scope = parameters.enter(layout)
        for slot, parameter_slot in copied:
            scope.values[slot] = parameters.values[parameter_slot]
        if make_functions:
            make_functions(scope)
        return scope

    return inner, enter
