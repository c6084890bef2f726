"""Destructuring. A default or a key may suspend with an iterator open, so binders are resumable."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.conversions import is_nullish, to_property_key
from whatlogs.engine.core.coroutines import ForcedReturn, Steps
from whatlogs.engine.core.costs import UNPACKING_FUEL
from whatlogs.engine.core.describe import Operand, describe, describe_with_type
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import IteratorRecord, get_iterator
from whatlogs.engine.core.operations import copy_data_properties, get_v
from whatlogs.engine.core.values import MISSING, Key
from whatlogs.engine.evaluator import functions
from whatlogs.engine.evaluator.compiler import RESUMABLE_RULES, Compiler, Resumable, lift
from whatlogs.engine.evaluator.quoting import Parents, not_destructurable, operand, quote
from whatlogs.engine.evaluator.references import Reference, reference
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.variables import holder_finder, initialiser, static_writer
from whatlogs.frontend import ir
from whatlogs.model.messages import Message

Bind: TypeAlias = Callable[[Scope, Value], Steps[None]]
# It takes a way to fetch the value, since a target is located before its value is read.
BindElement: TypeAlias = Callable[[Scope, Callable[[], Value]], Steps[None]]


def element_binder(
    compiler: Compiler,
    target: ir.Target,
    default: ir.Expression | None = None,
    *,
    initialise: bool,
    source: ir.Expression | None = None,
    parents: Parents = (),
    origin: ir.Expression | None = None,
) -> BindElement:
    """`initialise` is for `let`, `const` and parameters; anything else is assigned."""
    fallback = _default_value(compiler, default, target) if default else None
    write = locate = inner = None
    if isinstance(target, ir.Identifier) and (initialise or not holder_finder(compiler, target.name)):
        write = (initialiser if initialise else static_writer)(compiler, target)
    elif isinstance(target, ir.Expression):
        locate = _locator(compiler, target)
    else:
        inner = pattern_binder(
            compiler, target, initialise=initialise, source=source, parents=parents, origin=None if default else origin
        )

    def bind(scope: Scope, fetch: Callable[[], Value]) -> Steps[None]:
        place = (yield from locate(scope)) if locate else None
        value = fetch()
        if value is None and fallback:
            value = yield from fallback(scope)
        if write:
            write(scope, value)
        elif place:
            place.put(value)
        elif inner:
            yield from inner(scope, value)

    return compiler.watcher.default(target, default, bind) if compiler.watcher and default else bind


def _default_value(compiler: Compiler, default: ir.Expression, target: ir.Target) -> Resumable[Value]:
    if compiler.suspends(default):
        return compiler.resumable_expression(default)
    return lift(functions.named_expression(compiler, default, target))


def _locator(compiler: Compiler, target: ir.Expression) -> Resumable[Reference]:
    if compiler.suspends(target):
        locate: Resumable[Reference] = RESUMABLE_RULES[Reference](compiler, target)
        return locate
    return lift(reference(compiler, target))


def pattern_binder(
    compiler: Compiler,
    node: ir.ArrayPattern | ir.ObjectPattern,
    *,
    initialise: bool,
    source: ir.Expression | None = None,
    parents: Parents = (),
    origin: ir.Expression | None = None,
) -> Bind:
    """`source` is the expression that gives the outermost pattern its value, for error messages.

    SpiderMonkey also quotes an `origin` that is not written anywhere, such as `a.b` for `{b: {c}} = a`.
    """
    origin = origin or (None if parents else source)
    rest = element_binder(compiler, node.rest, initialise=initialise) if node.rest else None
    if isinstance(node, ir.ArrayPattern):
        return _array_binder(compiler, node, rest, initialise, source, origin, parents)
    return _object_binder(compiler, node, rest, initialise, source, origin, parents)


def _object_binder(
    compiler: Compiler,
    node: ir.ObjectPattern,
    rest: BindElement | None,
    initialise: bool,
    source: ir.Expression | None,
    origin: ir.Expression | None,
    parents: Parents,
) -> Bind:
    entries = [
        (
            compiler.resumable_expression(entry.key),
            element_binder(
                compiler,
                entry.element.target,
                entry.element.default,
                initialise=initialise,
                source=source,
                parents=(*parents, node),
                origin=ir.Member(entry.span, origin, entry.key) if origin and type(entry.key) is ir.Constant else None,
            ),
        )
        for entry in node.properties
    ]
    # Here V8, after Node 10, lets the read of the first property fail, which has another message.
    reads_first = any(
        isinstance(first.key, ir.Constant) and (parents or first.element.default) for first in node.properties[:1]
    )

    def bind(scope: Scope, value: Value) -> Steps[None]:
        realm = scope.context.realm
        if is_nullish(value) and (realm.engine.checks_before_destructuring or not reads_first):
            raise _cannot_destructure(node, None if parents else source, operand(origin, value))
        taken: list[Key] = []
        for key, bind_entry in entries:
            taken.append(to_property_key((yield from key(scope))))
            yield from bind_entry(scope, partial(get_v, realm, value, taken[-1]))

        def remaining() -> Value:
            copy_data_properties(realm, others := realm.new_object(), value, taken)
            return others

        if rest:
            yield from rest(scope, remaining)

    return bind


def _cannot_destructure(node: ir.ObjectPattern, source: ir.Expression | None, at_fault: Operand) -> Throw:
    shown = describe(at_fault.value)
    text = quote(source) if source else describe_with_type(at_fault.value)
    first = node.properties[0].key if node.properties else None
    if isinstance(first, ir.Constant) and isinstance(first.value, str):
        return type_error(Message.DESTRUCTURE_PROPERTY(key=first.value, source=text, value=shown, operand=at_fault))
    return type_error(Message.DESTRUCTURE(source=text, value=shown, operand=at_fault))


def _array_binder(
    compiler: Compiler,
    node: ir.ArrayPattern,
    rest: BindElement | None,
    initialise: bool,
    source: ir.Expression | None,
    origin: ir.Expression | None,
    parents: Parents,
) -> Bind:
    within = (*parents, node)
    elements = [
        element_binder(compiler, element.target, element.default, initialise=initialise, source=source, parents=within)
        if element
        else None
        for element in node.elements
    ]

    def complaint(value: Value) -> str:
        return not_destructurable(node, source, parents, operand(origin, value))

    def bind(scope: Scope, value: Value) -> Steps[None]:
        realm = scope.context.realm
        realm.world.waive(-UNPACKING_FUEL)
        with get_iterator(realm, value, complaint) as record:
            try:
                for element in elements:
                    if element:
                        yield from element(scope, partial(_next_or_undefined, record))
                    elif not record.done:
                        record.step(read=False)
                if rest:
                    yield from rest(scope, lambda: realm.new_array(record.rest()))
            except ForcedReturn:
                record.close()
                raise
        record.close()

    return bind


def _next_or_undefined(record: IteratorRecord) -> Value:
    value = MISSING if record.done else record.step()
    return None if value is MISSING else value
