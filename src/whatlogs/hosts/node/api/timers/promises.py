"""The `timers/promises` module: https://nodejs.org/api/timers.html#timers-promises-api"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from whatlogs.engine.core import Blueprint, Job, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_number
from whatlogs.engine.core.coroutines import Await, Coroutine, ForcedReturn, Steps, Yield
from whatlogs.engine.core.generators import AsyncGenerator
from whatlogs.events import JobKind
from whatlogs.hosts.node.api.arguments import invalid_type
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.signals import abort_error, on_abort, read_options
from whatlogs.hosts.node.loop.handles import Handle
from whatlogs.hosts.web.abort import AbortSignal

H = TypeVar("H", bound=Handle)

SIGNAL_ROUNDS = 5  # microtask rounds of the `finally` that takes the listener off the signal

TIMERS_PROMISES = Blueprint("node:timers/promises", enumerable=True)
SCHEDULER = Blueprint("node:timers/promises.scheduler.__proto__")


@TIMERS_PROMISES.method("setTimeout", length=2)
def set_timeout(realm: Realm, this: Value, delay: Value, value: Value, options: Value) -> Value:
    timers = node_host(realm).timers
    return _settle_later(
        realm, "setTimeout", lambda job: timers.add(job, _to_delay(realm, delay)), timers.clear, value, options
    )


@TIMERS_PROMISES.method("setImmediate", length=1)
def set_immediate(realm: Realm, this: Value, value: Value, options: Value) -> Value:
    immediates = node_host(realm).immediates
    return _settle_later(realm, "setImmediate", immediates.add, immediates.clear, value, options)


@TIMERS_PROMISES.method("setInterval", length=2)
def set_interval(realm: Realm, this: Value, delay: Value, value: Value, options: Value) -> Value:
    steps = Coroutine(realm, _interval_steps(realm, delay, value, options), "setInterval")
    return AsyncGenerator(realm.intrinsic("AsyncGeneratorPrototype"), steps)


TIMERS_PROMISES.lazy("scheduler", lambda realm: realm.intrinsic(SCHEDULER))
SCHEDULER.method("yield")(lambda realm, this: set_immediate(realm, this, None, None))
SCHEDULER.method("wait")(lambda realm, this, delay, options: set_timeout(realm, this, delay, None, options))


def _to_delay(realm: Realm, delay: Value) -> float:
    if delay is not None and not isinstance(delay, float) and not node_host(realm).version.legacy_errors:
        raise invalid_type(realm, "delay", delay, "of type number")
    return to_number(delay)


def _read_timer_options(realm: Realm, given: Value) -> tuple[AbortSignal | None, bool]:
    """Gives the signal, and whether the timer keeps the process alive."""
    options, signal = read_options(realm, given)
    referenced = options.get("ref")
    if referenced is not None and not isinstance(referenced, bool):
        raise invalid_type(realm, "options.ref", referenced, "of type boolean")
    if signal and signal.aborted:
        raise Throw(abort_error(signal))
    return signal, referenced is not False


def _settle_later(
    realm: Realm, api: str, add: Callable[[Job], H], clear: Callable[[H], None], value: Value, options: Value
) -> Promise:
    promise = Promise(realm, api)

    def settle(how: Callable[[Value], None], result: Value) -> None:
        stop_listening()
        node_host(realm).drain.after_rounds(SIGNAL_ROUNDS if signal else 0, api, lambda: how(result))

    def abort(error: Value) -> None:
        clear(handle)
        settle(promise.reject, error)

    try:
        signal, referenced = _read_timer_options(realm, options)
        handle = add(Job(realm, api, lambda: settle(promise.resolve, value), kind=JobKind.INTERNAL))
    except Throw as thrown:
        promise.reject(thrown.value(realm))
    else:
        handle.set_referenced(referenced)
        stop_listening = on_abort(signal, abort)
    return promise


class Interval:
    """Counts the periods that have passed and not been yielded yet, and wakes the generator that waits for one."""

    def __init__(self, realm: Realm, delay: float, signal: AbortSignal | None, *, referenced: bool) -> None:
        self.unyielded = 0
        self.waiting: Promise | None = None
        self._realm, self._timers = realm, node_host(realm).timers
        job = Job(realm, "setInterval", self._period_passed, kind=JobKind.INTERNAL)
        self._timer = self._timers.add(job, delay, repeats=True)
        self._timer.set_referenced(referenced)
        self._stop_listening = on_abort(signal, self._abort)

    def stop(self) -> None:
        self._timers.clear(self._timer)
        self._stop_listening()

    def _period_passed(self) -> None:
        self.unyielded += 1
        self._wake(None)

    def _abort(self, error: Value) -> None:
        self.stop()
        if self.waiting:
            rejected = Promise(self._realm, "setInterval")
            rejected.reject(error)
            self._wake(rejected)

    def _wake(self, value: Value) -> None:
        waiting, self.waiting = self.waiting, None
        if waiting:
            waiting.resolve(value)


def _interval_steps(realm: Realm, delay: Value, value: Value, options: Value) -> Steps[Value]:
    signal, referenced = _read_timer_options(realm, options)
    interval = Interval(realm, _to_delay(realm, delay), signal, referenced=referenced)
    try:
        while not (signal and signal.aborted):
            if not interval.unyielded:
                interval.waiting = Promise(realm, "setInterval")
                yield Await(interval.waiting, "setInterval")
            while interval.unyielded:
                yield from _yield(value)
                interval.unyielded -= 1
        raise Throw(abort_error(signal))
    except (Throw, ForcedReturn):
        interval.stop()
        raise


def _yield(value: Value) -> Steps[None]:
    """https://tc39.es/ecma262/#sec-asyncgeneratoryield"""
    try:
        yield Yield((yield Await(value, "yield")))
    except ForcedReturn as forced:
        raise ForcedReturn((yield Await(forced.value, "return"))) from None
