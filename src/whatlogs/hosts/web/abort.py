"""`AbortController` and `AbortSignal`: https://dom.spec.whatwg.org/#aborting-ongoing-activities"""

from __future__ import annotations

from whatlogs.engine.core import Job, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_number
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.events import JobKind
from whatlogs.hosts.web.dispatch import fire_event
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import attribute, constructor, failure, interface, receiver, signal_member
from whatlogs.hosts.web.targets import Signal, declare_event_handlers
from whatlogs.model.notices import not_modelled

LONGEST_TIMEOUT = 2**31 - 1


class AbortSignal(Signal):
    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(ABORT_SIGNAL.prototype))
        self.realm = realm
        self.algorithms = []
        self.sources = [self]  # for a signal from `any`, those that it follows
        self.dependents: list[AbortSignal] = []

    def signal_abort(self, reason: Value) -> None:
        if self.aborted:
            return
        if reason is None:
            reason = new_dom_exception(self.realm, "AbortError", web_host(self.realm).abort_message)
        signals = [self, *(dependent for dependent in self.dependents if not dependent.aborted)]
        for signal in signals:
            signal.reason = reason
        for signal in signals:
            for algorithm in signal.algorithms:
                algorithm()
            fire_event(self.realm, "abort", signal)


class AbortController(JSObject):
    def __init__(self, prototype: JSObject, signal: AbortSignal) -> None:
        super().__init__(prototype)
        self.signal = signal


def to_signal(value: Value, dictionary_name: str, interface_name: str, method: str) -> AbortSignal | None:
    return signal_member(value, AbortSignal, dictionary_name, interface_name, method)


ABORT_SIGNAL = interface("AbortSignal", extends=EVENT_TARGET)
attribute(ABORT_SIGNAL, AbortSignal, "aborted", lambda signal: signal.aborted)
attribute(ABORT_SIGNAL, AbortSignal, "reason", lambda signal: signal.reason)
declare_event_handlers(ABORT_SIGNAL.prototype, AbortSignal, "abort")

ABORT_CONTROLLER = interface("AbortController")
attribute(ABORT_CONTROLLER, AbortController, "signal", lambda controller: controller.signal)


@ABORT_SIGNAL.prototype.method("throwIfAborted")
def throw_if_aborted(realm: Realm, this: Value) -> None:
    signal = receiver(this, AbortSignal)
    if signal.aborted:
        raise Throw(signal.reason)


@ABORT_SIGNAL.method("abort", length=0)
def aborted_signal(realm: Realm, this: Value, reason: Value) -> Value:
    signal = AbortSignal(realm)
    signal.signal_abort(reason)
    return signal


@ABORT_SIGNAL.method("any")
def dependent_signal(realm: Realm, this: Value, iterable: Value) -> Value:
    signals: list[AbortSignal] = []
    for signal in get_iterator(realm, iterable):
        if not isinstance(signal, AbortSignal):
            raise type_error(failure("AbortSignal", "any", "Failed to convert value to 'AbortSignal'."))
        signals.append(signal)
    result = AbortSignal(realm)
    result.reason = next((signal.reason for signal in signals if signal.aborted), None)
    result.sources = list(dict.fromkeys(source for signal in signals for source in signal.sources))
    for source in result.sources:
        source.dependents.append(result)
    return result


@ABORT_SIGNAL.method("timeout")
def timeout_signal(realm: Realm, this: Value, milliseconds: Value) -> Value:
    delay = to_number(milliseconds)
    if not 0 <= delay <= LONGEST_TIMEOUT:
        raise not_modelled("AbortSignal.timeout")
    host, signal = web_host(realm), AbortSignal(realm)

    def time_out() -> None:
        signal.signal_abort(new_dom_exception(realm, "TimeoutError", host.timeout_message))

    host.run_after_timeout(Job(realm, "AbortSignal.timeout", time_out, kind=JobKind.INTERNAL), int(delay))
    return signal


@constructor(ABORT_CONTROLLER, length=0)
def construct(realm: Realm, new_target: JSObject) -> Value:
    prototype = get_prototype_from_constructor(realm, new_target, ABORT_CONTROLLER.prototype)
    return AbortController(prototype, AbortSignal(realm))


@ABORT_CONTROLLER.prototype.method("abort", length=0)
def abort(realm: Realm, this: Value, reason: Value) -> None:
    receiver(this, AbortController).signal.signal_abort(reason)
