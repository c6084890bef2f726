"""Array, object, template and regular expression literals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import check_string_size, to_property_key, to_string
from whatlogs.engine.core.costs import OBJECT_COST
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import copy_data_properties, set_integrity_level
from whatlogs.engine.core.operators import pay_for_string
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import MISSING, Missing, function_name
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles
from whatlogs.engine.evaluator.functions import define_method, is_anonymous, method_maker, rename
from whatlogs.engine.evaluator.quoting import not_iterable, not_spreadable
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.frontend import ir

Define: TypeAlias = Callable[[Scope, JSObject], None]


def spread_values(
    compiler: Compiler, node: ir.Expression, *, among: Sequence[ir.Expression] = ()
) -> Callable[[Scope], Sequence[Value]]:
    """The values that one element contributes, or one argument `among` those of a call."""
    if not isinstance(node, ir.Spread):
        single = compiler.expression(node)
        return lambda scope: (single(scope),)
    iterable = compiler.expression(node.argument)
    complaint: Callable[[Value], str] = partial(not_iterable, node.argument)
    if among:
        is_only_and_last = not any(isinstance(other, ir.Spread) for other in among[:-1])
        complaint = partial(not_spreadable, node.argument, is_only_and_last=is_only_and_last)
    return lambda scope: get_iterator(scope.context.realm, iterable(scope), complaint).rest()


@compiles(ir.ArrayLiteral)
def array_literal(compiler: Compiler, node: ir.ArrayLiteral) -> Evaluate:
    parts = [(_element(compiler, element), isinstance(element, ir.Spread)) for element in node.elements]

    def evaluate(scope: Scope) -> Value:
        items: list[Value | Missing] = []
        for part, is_spread in parts:
            if is_spread:
                items += part(scope)
            else:
                items.append(part(scope))
        check_array_size(len(items))
        scope.context.realm.spend(OBJECT_COST + len(items))
        return scope.context.realm.new_array(items)

    return evaluate


def _element(compiler: Compiler, node: ir.Expression | None) -> Callable[[Scope], Any]:
    """Any: it gives the values of a spread, MISSING for a hole, and otherwise one value."""
    if isinstance(node, ir.Spread):
        return spread_values(compiler, node)
    return compiler.expression(node) if node else lambda scope: MISSING


@compiles(ir.ObjectLiteral)
def object_literal(compiler: Compiler, node: ir.ObjectLiteral) -> Evaluate:
    definitions = [_definition(compiler, entry) for entry in node.properties]

    def evaluate(scope: Scope) -> Value:
        scope.context.realm.spend(OBJECT_COST + len(definitions))
        target = JSObject(scope.context.realm.object_prototype)
        for define in definitions:
            define(scope, target)
        return target

    return evaluate


def _definition(compiler: Compiler, node: ir.PropertyDefinition | ir.Spread) -> Define:
    if isinstance(node, ir.Spread):
        source = compiler.expression(node.argument)
        return lambda scope, target: copy_data_properties(scope.context.realm, target, source(scope))
    key = compiler.expression(node.key)
    if node.kind not in ("value", "prototype"):
        assert isinstance(node.value, ir.Function)
        make = method_maker(compiler, node.value, node.kind)

        def define_function(scope: Scope, target: JSObject) -> None:
            name = to_property_key(key(scope))
            define_method(target, name, make(scope, target, name), node.kind, enumerable=True)

        return define_function
    value, anonymous = compiler.expression(node.value), is_anonymous(node.value)

    def set_prototype(scope: Scope, target: JSObject) -> None:
        if isinstance(prototype := value(scope), JSObject) or prototype is NULL:
            target.prototype = None if prototype is NULL else prototype

    def define_value(scope: Scope, target: JSObject) -> None:
        name = to_property_key(key(scope))
        target.slots[name] = made = value(scope)
        if anonymous:
            rename(made, function_name(name))

    if node.kind == "prototype":
        return set_prototype
    fixed = node.key.value if isinstance(node.key, ir.Constant) and not compiler.watcher else None
    if anonymous or not isinstance(fixed, str):
        return define_value

    def define_named(scope: Scope, target: JSObject) -> None:
        target.slots[fixed] = value(scope)

    return define_named


@compiles(ir.Template)
def template(compiler: Compiler, node: ir.Template) -> Evaluate:
    parts = list(zip(map(compiler.expression, node.expressions), node.strings[1:], strict=True))

    def evaluate(scope: Scope) -> Value:
        text = node.strings[0]
        for expression, following in parts:
            text += to_string(expression(scope)) + following
            check_string_size(len(text))
        pay_for_string(scope.context.realm, text)
        return text

    return evaluate


@compiles(ir.TemplateObject)
def template_object(compiler: Compiler, node: ir.TemplateObject) -> Evaluate:
    """https://tc39.es/ecma262/#sec-gettemplateobject"""

    def evaluate(scope: Scope) -> Value:
        realm = scope.context.realm
        if node not in realm.template_objects:
            strings, raw = realm.new_array(node.cooked), realm.new_array(node.raw)
            strings.slots["raw"] = DataProperty(raw)
            for array in (strings, raw):
                set_integrity_level(array, frozen=True)
            realm.template_objects[node] = strings
        return realm.template_objects[node]

    return evaluate


@compiles(ir.RegExpLiteral)
def regexp_literal(compiler: Compiler, node: ir.RegExpLiteral) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        constructor = scope.context.realm.intrinsic("RegExp")
        return constructor.construct((node.pattern, node.flags), constructor)

    return evaluate
