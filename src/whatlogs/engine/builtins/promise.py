"""The `Promise` class: https://tc39.es/ecma262/#sec-promise-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.promise_combinators import COMBINATORS
from whatlogs.engine.core import ClassBlueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.describe import Operand, describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import (
    get_prototype_from_constructor,
    invoke,
    require_callable,
    require_object,
    require_receiver,
    species_constructor,
)
from whatlogs.engine.core.promises import (
    HandlerReaction,
    Step,
    create_resolving_functions,
    new_deferred,
    new_promise_capability,
    promise_resolve,
)
from whatlogs.events import JobKind
from whatlogs.model.messages import Message
from whatlogs.model.rules.language import LanguageRule

PROMISE = ClassBlueprint("Promise")
PROMISE.include(COMBINATORS)
PROMISE.species()
PROMISE.prototype.tag("Promise")


@PROMISE.constructor(without_new=Message.PROMISE_WITHOUT_NEW())
def construct(realm: Realm, new_target: JSObject, executor: Value) -> Value:
    if not is_callable(executor):
        raise type_error(Message.PROMISE_EXECUTOR(value=describe(executor), operand=Operand(executor)))
    prototype = get_prototype_from_constructor(realm, new_target, PROMISE.prototype)
    promise = Promise(realm, "new Promise", prototype=prototype)
    resolve, reject = create_resolving_functions(promise)
    realm.tracer.next_call_rule = LanguageRule.EXECUTOR_IS_SYNCHRONOUS
    try:
        executor.call(None, (resolve, reject))
    except Throw as thrown:
        realm.world.site = thrown.span or realm.world.site
        reject.call(None, (thrown.value(realm),))
    realm.tracer.next_call_rule = None
    return promise


@PROMISE.method("resolve")
def resolve(realm: Realm, this: Value, value: Value) -> Value:
    return promise_resolve(realm, require_object(this, "PromiseResolve"), value)


@PROMISE.method("reject")
def reject(realm: Realm, this: Value, reason: Value) -> Value:
    promise, settler = new_deferred(realm, require_object(this, "PromiseResolve"), "Promise.reject")
    settler.reject(reason)
    return promise


@PROMISE.method("withResolvers")
def with_resolvers(realm: Realm, this: Value) -> Value:
    capability = new_promise_capability(realm, this, "Promise.withResolvers")
    return realm.new_object(dict(zip(("promise", "resolve", "reject"), capability, strict=True)))


@PROMISE.method("try")
def try_(realm: Realm, this: Value, callback: Value, *arguments: Value) -> Value:
    promise, settler = new_deferred(realm, require_object(this, "Promise.try"), "Promise.try")
    try:
        result = require_callable(callback).call(None, arguments)
    except Throw as thrown:
        settler.reject(thrown.value(realm))
    else:
        settler.resolve(result)
    return promise


@PROMISE.prototype.method("then")
def then(realm: Realm, this: Value, on_fulfilled: Value, on_rejected: Value) -> Value:
    promise = require_receiver(this, Promise, "Promise.prototype.then")
    api = "catch" if on_fulfilled is None and on_rejected is not None else "then"
    constructor = species_constructor(promise, realm.intrinsic(PROMISE))
    derived, settler = new_deferred(realm, constructor, on_fulfilled.api if isinstance(on_fulfilled, Step) else api)
    promise.subscribe(HandlerReaction(realm, api, on_fulfilled, on_rejected, settler))
    return derived


@PROMISE.prototype.method("catch")
def catch(realm: Realm, this: Value, on_rejected: Value) -> Value:
    return invoke(realm, this, "then", None, on_rejected)


@PROMISE.prototype.method("finally")
def finally_(realm: Realm, this: Value, on_finally: Value) -> Value:
    promise = require_object(this, "Promise.prototype.finally")
    constructor = species_constructor(promise, realm.intrinsic(PROMISE))
    if not is_callable(on_finally):
        return invoke(realm, promise, "then", on_finally, on_finally)

    def handler(*, rejected: bool) -> Step:
        def run_callback(realm: Realm, this: Value, original: Value) -> Value:
            def restore(realm: Realm, this: Value) -> Value:
                if rejected:
                    raise Throw(original)
                return original

            waited_for = promise_resolve(realm, constructor, on_finally.call(None, ()), "finally")
            return invoke(realm, waited_for, "then", Step(realm, restore, JobKind.FINALLY_END, "finally"))

        return Step(realm, run_callback, JobKind.CALLBACK, "finally", on_finally)

    return invoke(realm, promise, "then", handler(rejected=False), handler(rejected=True))
