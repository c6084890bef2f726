"""The prototypes and constructors of generators, async functions and async generators."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.builtins.function import FUNCTION, create_dynamic_function
from whatlogs.engine.core import Blueprint, ClassBlueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.coroutines import Await, Coroutine, ForcedReturn, Steps, start_async
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.generators import AsyncGenerator, Generator, Request
from whatlogs.engine.core.operations import get_method, require_receiver
from whatlogs.engine.core.values import ASYNC_DISPOSE, ASYNC_ITERATOR

ASYNC_ITERATOR_PROTOTYPE = Blueprint("AsyncIteratorPrototype")
ASYNC_ITERATOR_PROTOTYPE.method(ASYNC_ITERATOR)(lambda realm, this: this)
GENERATOR_PROTOTYPE = Blueprint("GeneratorPrototype", parent="Iterator.prototype")
GENERATOR_PROTOTYPE.tag("Generator")
ASYNC_GENERATOR_PROTOTYPE = Blueprint("AsyncGeneratorPrototype", parent=ASYNC_ITERATOR_PROTOTYPE)
ASYNC_GENERATOR_PROTOTYPE.tag("AsyncGenerator")


@ASYNC_ITERATOR_PROTOTYPE.method(ASYNC_DISPOSE)
def async_dispose(realm: Realm, this: Value) -> Value:
    def steps() -> Steps[Value]:
        if method := get_method(realm, this, "return"):
            yield Await(method.call(this, ()), "return")
        return None

    return start_async(Coroutine(realm, steps()), "return")


def _function_class(name: str, prefix: str, instances: Blueprint | None = None) -> ClassBlueprint:
    blueprint = ClassBlueprint(name, extends=FUNCTION)
    blueprint.prototype.link("constructor", blueprint, writable=False)
    blueprint.prototype.tag(name)
    if instances:
        blueprint.prototype.link("prototype", instances, writable=False)
        instances.link("constructor", blueprint.prototype, writable=False)

    @blueprint.constructor(length=1, callable=True)
    def construct(realm: Realm, new_target: JSObject | None, *arguments: Value) -> Value:
        return create_dynamic_function(realm, prefix, new_target, f"{name}.prototype", arguments)

    return blueprint


ASYNC_FUNCTION = _function_class("AsyncFunction", "async function")
GENERATOR_FUNCTION = _function_class("GeneratorFunction", "function*", GENERATOR_PROTOTYPE)
ASYNC_GENERATOR_FUNCTION = _function_class("AsyncGeneratorFunction", "async function*", ASYNC_GENERATOR_PROTOTYPE)


def _declare_resumption(name: str, request: Callable[[Value], Request]) -> None:
    @GENERATOR_PROTOTYPE.method(name)
    def resume(realm: Realm, this: Value, value: Value) -> Value:
        return require_receiver(this, Generator, f"[Generator].prototype.{name}").resume(request(value))

    @ASYNC_GENERATOR_PROTOTYPE.method(name)
    def enqueue(realm: Realm, this: Value, value: Value) -> Value:
        if isinstance(this, AsyncGenerator):
            return this.enqueue(request(value), name)
        promise = Promise(realm, name)
        promise.reject(
            realm.new_engine_error("TypeError", f"{name} method called on incompatible receiver {describe(this)}")
        )
        return promise


_declare_resumption("next", lambda value: value)
_declare_resumption("return", ForcedReturn)
_declare_resumption("throw", Throw)
