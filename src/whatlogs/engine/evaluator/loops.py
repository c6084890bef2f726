"""Loops. Each time round costs fuel, which moves the clock a little."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.coroutines import Await, ForcedReturn, Steps
from whatlogs.engine.core.costs import FOR_EACH_COST, ROUND_COST
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.iteration import get_iterator, require_result
from whatlogs.engine.core.operations import check_export, to_object
from whatlogs.engine.core.values import Key
from whatlogs.engine.evaluator.compiler import (
    LOCATABLE,
    Compiler,
    Completion,
    Execute,
    Resumable,
    after_breakable,
    compiles,
    located,
    may_capture_scope,
    weight,
)
from whatlogs.engine.evaluator.declarations import block_scope
from whatlogs.engine.evaluator.expressions import condition
from whatlogs.engine.evaluator.patterns import element_binder
from whatlogs.engine.evaluator.quoting import LOOP_VALUE, not_async_iterable, not_iterable
from whatlogs.engine.evaluator.scopes import Scope, new_scope
from whatlogs.engine.evaluator.statements import lone_step, resumable_statement_list, statement_list
from whatlogs.engine.evaluator.suspension import rest_after
from whatlogs.engine.evaluator.variables import writable_slot
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.core import async_iteration
    from whatlogs.engine.evaluator import skipping
else:
    async_iteration = lazy_module("engine.core.async_iteration")
    skipping = lazy_module("engine.evaluator.skipping")

LONG_LOOP = 1_000  # iterations after which a loop is blamed when the run is cut off
# Where guards hold every few iterations, skipping costs more than it saves.
WORTHWHILE_SKIP, SKIPPING_PATIENCE = 10, 2_000


def _head(compiler: Compiler, node: ir.Loop | ir.ForEach) -> tuple[Compiler, Callable[[Scope], Scope] | None]:
    inner, enter = block_scope(compiler, node.declarations)
    if inner.loop_start is None:
        inner.loop_start = node.span.start
    return inner, enter


def _continues(compiler: Compiler) -> Callable[[Completion], bool]:
    """https://tc39.es/ecma262/#sec-loopcontinues"""
    labels = compiler.labels
    return lambda completion: completion.kind == "continue" and (completion.value is None or completion.value in labels)


def _copies_scope(node: ir.Loop) -> bool:
    """Each iteration has its own `let` variables, but only a closure can tell."""
    return bool(node.declarations.lexical) and may_capture_scope(node)


def _cost(node: ir.Loop) -> int:
    return ROUND_COST + sum(weight(part) for part in (node.test, node.update, node.body) if part) * 2 // 3


def _counter(compiler: Compiler, node: ir.Loop) -> tuple[int | None, float]:
    """The slot and the step of an update such as `i++`, which the loop can make by itself."""
    match node.update:
        case ir.Update(target=ir.Identifier() as name) if place := writable_slot(compiler, name, farthest=0):
            return place[1], 1.0 if node.update.operator == "++" else -1.0
    return None, 0.0


def _copy(scope: Scope) -> Scope:
    return new_scope(scope.values.copy(), scope.parent, scope.context)


@compiles(ir.Loop)
def loop(compiler: Compiler, node: ir.Loop) -> Execute:
    inner, enter = _head(compiler, node)
    initialise, (body, completes, span) = statement_list(inner, node.initialisers), lone_step(inner, node.body)
    test = condition(inner, node.test) if node.test else None
    update = inner.expression(node.update) if node.update else None
    continues, copies, cost = _continues(compiler), _copies_scope(node), _cost(node)
    counter, step = _counter(inner, node)
    skip_ahead = skipping.skipper(inner, node, cost)

    def execute(scope: Scope) -> Completion | None:
        realm, count, skipper, completion = scope.context.realm, 0, skip_ahead, None
        world, check = realm.world, None if node.body_first else test
        patience, fuel_before = SKIPPING_PATIENCE, world.fuel
        initialise(scope := enter(scope) if enter else scope)
        scope = _copy(scope) if copies else scope
        try:
            for count in itertools.count():
                if skipper and (count or not node.body_first):
                    world.site = node.span
                    skipped = skipper.skip(scope)
                    patience += (skipped or 0) - WORTHWHILE_SKIP
                    skipper = None if skipped is None or patience < 0 else skipper
                if check and not check(scope):
                    break
                check = test
                world.fuel = fuel = world.fuel - cost
                if fuel < 0:
                    raise OutOfFuel
                try:
                    if not completes:
                        body(scope)
                    elif (ended := body(scope)) and not continues(ended):
                        completion = ended
                        break
                except LOCATABLE as error:
                    located(error, span)
                    raise
                if copies:
                    scope = _copy(scope)
                if counter is not None and type(old := scope.values[counter]) is float:
                    scope.values[counter] = old + step
                elif update:
                    update(scope)
        except OutOfFuel as cut:
            left = skipping.iterations_left(inner, node, scope) if count else 0
            cut.shortfall = left and left * (fuel_before - world.fuel) // count
            realm.world.site = node.span if count >= LONG_LOOP else realm.world.site
            raise
        realm.world.site = node.span
        realm.tracer.note_loop(node.span)
        return after_breakable(completion)

    return execute


@compiles(ir.Loop, resumable=True)
def resumable_loop(compiler: Compiler, node: ir.Loop) -> Resumable[Completion | None]:
    inner, enter = _head(compiler, node)
    initialise, body = resumable_statement_list(inner, node.initialisers), inner.resumable_statement(node.body)
    test = inner.resumable_expression(node.test) if node.test else None
    update = inner.resumable_expression(node.update) if node.update else None
    continues, copies, cost = _continues(compiler), _copies_scope(node), 2 * weight(node)

    def proceed(scope: Scope) -> Steps[Completion | None]:
        yield from initialise(scope := enter(scope) if enter else scope)
        scope, untested = _copy(scope) if copies else scope, node.body_first
        while untested or not test or to_boolean((yield from test(scope))):
            scope.context.realm.step(cost)
            if (completion := (yield from body(scope))) and not continues(completion):
                return after_breakable(completion)
            scope, untested = _copy(scope) if copies else scope, False
            if update:
                yield from update(scope)
        return None

    return proceed


Round = Callable[[Scope, Value], Steps[Completion | None]]  # one iteration; a completion ends the loop
Traverse = Callable[[Scope, Value], Steps[Completion | None]]  # the whole loop, given what it goes over


@compiles(ir.ForEach, resumable=True)
def for_each(compiler: Compiler, node: ir.ForEach) -> Resumable[Completion | None]:
    inner, enter = _head(compiler, node)
    subject, body = inner.resumable_expression(node.iterable), inner.resumable_statement(node.body)
    bind = element_binder(inner, node.target, initialise=enter is not None, source=ir.Identifier(node.span, LOOP_VALUE))
    continues, cost = _continues(compiler), FOR_EACH_COST + weight(node.body)

    def one_round(outer: Scope, value: Value) -> Steps[Completion | None]:
        outer.context.realm.step(cost)
        scope = enter(outer) if enter else outer
        yield from bind(scope, lambda: value)
        completion = yield from body(scope)
        return None if not completion or continues(completion) else completion

    traverse = {"in": _for_in, "of": _for_of, "await": _for_await}[node.kind](inner, node, one_round)

    def proceed(scope: Scope) -> Steps[Completion | None]:
        value = yield from subject(enter(scope) if enter else scope)
        scope.context.realm.world.site = node.iterable.span
        return after_breakable((yield from traverse(scope, value)))

    return proceed


def _for_in(compiler: Compiler, node: ir.ForEach, one_round: Round) -> Traverse:
    def traverse(scope: Scope, subject: Value) -> Steps[Completion | None]:
        for key in _enumerate_properties(scope.context.realm, subject):
            if completion := (yield from one_round(scope, key)):
                return completion
        return None

    return traverse


def _enumerate_properties(realm: Realm, subject: Value) -> Iterator[str]:
    """The keys of a `for in`. As in V8, they are collected first, and one that has gone since is skipped."""
    if is_nullish(subject):
        return
    target = to_object(realm, subject)
    holder: JSObject | None = target
    enumerable: dict[Key, bool] = {}
    while holder is not None:
        keys = holder.own_keys()
        realm.step(ROUND_COST * (1 + len(keys)))
        for key in keys:
            if isinstance(key, str) and key not in enumerable and (own := holder.get_own_property(key)):
                check_export(holder, key, Message.UNINITIALIZED)
                enumerable[key] = own.enumerable
        holder = holder.get_prototype_of()
    for key, shown in enumerable.items():
        if shown and isinstance(key, str) and (target.is_proxy or target.has_property(key)):
            yield key


def _for_of(compiler: Compiler, node: ir.ForEach, one_round: Round) -> Traverse:
    def traverse(scope: Scope, subject: Value) -> Steps[Completion | None]:
        completion = None
        with get_iterator(scope.context.realm, subject, partial(not_iterable, node.iterable)) as record:
            try:
                for value in record:
                    if completion := (yield from one_round(scope, value)):
                        break
            except ForcedReturn:
                record.close()
                raise
        record.close()
        return completion

    return traverse


def _for_await(compiler: Compiler, node: ir.ForEach, one_round: Round) -> Traverse:
    api, rest = "for await", rest_after(compiler, node.iterable.span)

    def traverse(scope: Scope, subject: Value) -> Steps[Completion | None]:
        realm = scope.context.realm
        record = async_iteration.get_async_iterator(realm, subject, api, partial(not_async_iterable, node.iterable))
        while True:
            realm.world.site = node.iterable.span
            result = require_result((yield Await(record.call_next(), api, rest)))
            if to_boolean(result.get("done")):
                return None
            value = result.get("value")
            try:
                completion = yield from one_round(scope, value)
            except Throw:
                with suppress(Throw):
                    yield from async_iteration.async_close(record, api, rest)
                raise
            except ForcedReturn:
                yield from async_iteration.async_close(record, api, rest)
                raise
            if completion:
                yield from async_iteration.async_close(record, api, rest)
                return completion

    return traverse
