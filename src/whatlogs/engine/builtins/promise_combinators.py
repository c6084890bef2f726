"""Promise.all, allSettled, any and race."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Blueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.describe import Operand
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import get_iterator, value_not_iterable
from whatlogs.engine.core.operations import invoke
from whatlogs.engine.core.promises import Capability, Step, new_promise_capability
from whatlogs.engine.core.properties import DataProperty
from whatlogs.events import JobKind
from whatlogs.model.messages import Message

COMBINATORS = Blueprint("Promise")


class ResultCollector:
    """Collects one result per input, and calls `finish` when the inputs have ended and all are in."""

    def __init__(self, realm: Realm, api: str, finish: Callable[[Value], None]) -> None:
        self._realm = realm
        self._api = api
        self._finish = finish
        self._results: list[Value] = []
        self._remaining = 1

    def next_input(self, *conversions: Callable[[Value], Value]) -> list[Value]:
        """A handler for each conversion. Only the first one called counts."""
        index, called = len(self._results), False
        self._results.append(None)
        self._remaining += 1

        def handler(convert: Callable[[Value], Value]) -> Step:
            def record(realm: Realm, this: Value, value: Value) -> None:
                nonlocal called
                if not called:
                    called, self._results[index] = True, convert(value)
                    self.count_down()

            return Step(self._realm, record, JobKind.COMBINATOR, self._api)

        return [handler(convert) for convert in conversions]

    def count_down(self) -> None:
        self._remaining -= 1
        if self._remaining == 0:
            self._finish(self._realm.new_array(self._results))


def _subscribe_to_inputs(
    realm: Realm,
    name: str,
    constructor: Value,
    capability: Capability,
    inputs: Value,
    handlers: Callable[[], list[Value]],
    collector: ResultCollector | None = None,
) -> Value:
    assert isinstance(constructor, JSObject)
    try:
        resolve = constructor.get("resolve")
        if not is_callable(resolve):
            raise type_error("Promise resolve or reject function is not callable")
        with get_iterator(realm, inputs, lambda value: value_not_iterable(Operand(value), combinator=name)) as record:
            for value in record:
                promise = resolve.call(constructor, (value,))
                invoke(realm, promise, "then", *handlers())
        if collector:
            collector.count_down()
    except Throw as thrown:
        capability.reject(thrown.value(realm))
    return capability.promise


@COMBINATORS.method("all")
def all_(realm: Realm, this: Value, inputs: Value) -> Value:
    capability = new_promise_capability(realm, this, "Promise.all", JobKind.COMBINATOR)
    collector = ResultCollector(realm, "Promise.all", capability.resolve)

    def handlers() -> list[Value]:
        return [*collector.next_input(lambda value: value), capability.reject_function]

    return _subscribe_to_inputs(realm, "Promise.all", this, capability, inputs, handlers, collector)


@COMBINATORS.method("allSettled")
def all_settled(realm: Realm, this: Value, inputs: Value) -> Value:
    capability = new_promise_capability(realm, this, "Promise.allSettled", JobKind.COMBINATOR)
    collector = ResultCollector(realm, "Promise.allSettled", capability.resolve)

    def handlers() -> list[Value]:
        return collector.next_input(
            lambda value: realm.new_object({"status": "fulfilled", "value": value}),
            lambda reason: realm.new_object({"status": "rejected", "reason": reason}),
        )

    return _subscribe_to_inputs(realm, "Promise.allSettled", this, capability, inputs, handlers, collector)


@COMBINATORS.method("any")
def any_(realm: Realm, this: Value, inputs: Value) -> Value:
    capability = new_promise_capability(realm, this, "Promise.any", JobKind.COMBINATOR)

    def reject(errors: Value) -> None:
        error = realm.new_engine_error("AggregateError", Message.ALL_REJECTED())
        if "stack" in error.slots:  # it has no frames, since no script made the error
            error.slots["stack"] = DataProperty("AggregateError: All promises were rejected")
        error.slots["errors"] = DataProperty(errors)
        capability.reject(error)

    collector = ResultCollector(realm, "Promise.any", reject)

    def handlers() -> list[Value]:
        return [capability.resolve_function, *collector.next_input(lambda reason: reason)]

    return _subscribe_to_inputs(realm, "Promise.any", this, capability, inputs, handlers, collector)


@COMBINATORS.method("race")
def race(realm: Realm, this: Value, inputs: Value) -> Value:
    capability = new_promise_capability(realm, this, "Promise.race", JobKind.COMBINATOR)
    return _subscribe_to_inputs(
        realm,
        "Promise.race",
        this,
        capability,
        inputs,
        lambda: [capability.resolve_function, capability.reject_function],
    )
