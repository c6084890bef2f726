"""`events.once` and `events.on`, which turn events into promises."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from whatlogs.engine.core import Blueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.iteration import iterator_result
from whatlogs.engine.core.operations import create_list_from_array_like, get_v, invoke, require_receiver
from whatlogs.hosts.node.api.arguments import invalid_type
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.signals import abort_error, on_abort, read_options
from whatlogs.model.notices import not_modelled


class Subscriptions:
    """Listeners on an emitter or an event target, which can all be removed at once."""

    def __init__(self, realm: Realm, source: Value) -> None:
        self._realm, self._source = realm, source
        self._is_emitter = is_callable(get_v(realm, source, "on"))
        if not self._is_emitter and not is_callable(get_v(realm, source, "addEventListener")):
            raise invalid_type(realm, "emitter", source, "an instance of EventEmitter")
        self.undo: list[Callable[[], object]] = []

    def listen(self, name: Value, steps: Callable[[Value], object]) -> None:
        """Adds a listener that passes the array of the event's arguments to `steps`."""
        realm = self._realm

        def listener(realm: Realm, this: Value, *arguments: Value) -> None:
            steps(realm.new_array(arguments))

        function = NativeFunction(realm, listener)
        add, remove = ("on", "removeListener") if self._is_emitter else ("addEventListener", "removeEventListener")
        invoke(realm, self._source, add, name, function)
        self.undo.append(lambda: invoke(realm, self._source, remove, name, function))

    def listen_or_fail(self, name: Value, steps: Callable[[Value], object], fail: Callable[[Value], object]) -> None:
        self.listen(name, steps)
        if name != "error" and self._is_emitter:
            self.listen("error", lambda arguments: fail(get_v(self._realm, arguments, "0")))

    def end(self) -> bool:
        """Removes the listeners, and says whether there were any."""
        undo, self.undo = self.undo, []
        for step in undo:
            step()
        return bool(undo)


def once(realm: Realm, this: Value, emitter: Value, name: Value, options: Value) -> Value:
    promise = Promise(realm, "events.once")
    try:
        _, signal = read_options(realm, options)
        if signal and signal.aborted:
            raise Throw(abort_error(signal))
        subscriptions = Subscriptions(realm, emitter)
    except Throw as thrown:
        promise.reject(thrown.value(realm))
        return promise

    def settling(settle: Callable[[Value], None]) -> Callable[[Value], object]:
        return lambda value: settle(value) if subscriptions.end() else None

    subscriptions.listen_or_fail(name, settling(promise.resolve), settling(promise.reject))
    subscriptions.undo.append(on_abort(signal, settling(promise.reject)))
    if node_host(realm).version.legacy_events:
        return promise
    outer = Promise(realm, "events.once")  # an async function returns the promise, which takes extra microtasks
    outer.resolve(promise)
    return outer


EVENT_ITERATOR = Blueprint("events.on()", parent="AsyncIteratorPrototype", enumerable=True)


class EventIterator(JSObject):
    def __init__(self, realm: Realm, subscriptions: Subscriptions) -> None:
        super().__init__(realm.intrinsic(EVENT_ITERATOR))
        self._realm = realm
        self._subscriptions = subscriptions
        self._events: deque[Value] = deque()
        self._requests: deque[Promise] = deque()
        self._error: Value = None

    def next(self) -> Promise:
        promise = Promise(self._realm, "events.on")
        if self._events:
            promise.resolve(iterator_result(self._realm, self._events.popleft(), False))
        elif self._error is not None:
            error, self._error = self._error, None
            promise.reject(error)
        else:
            self._requests.append(promise)
            if not self._subscriptions.undo:
                self.close()
        return promise

    def push(self, event: Value) -> None:
        if self._requests:
            self._requests.popleft().resolve(iterator_result(self._realm, event, False))
        else:
            self._events.append(event)

    def fail(self, error: Value) -> None:
        if self._requests:
            self._requests.popleft().reject(error)
        else:
            self._error = error
        self.close()

    def close(self) -> None:
        self._subscriptions.end()
        while self._requests:
            self._requests.popleft().resolve(iterator_result(self._realm, None, True))


@EVENT_ITERATOR.method("next")
def next_event(realm: Realm, this: Value) -> Value:
    return require_receiver(this, EventIterator, "next").next()


@EVENT_ITERATOR.method("return")
def stop(realm: Realm, this: Value) -> Value:
    require_receiver(this, EventIterator, "return").close()
    promise = Promise(realm, "events.on")
    promise.resolve(iterator_result(realm, None, True))
    return promise


@EVENT_ITERATOR.method("throw")
def throw(realm: Realm, this: Value, error: Value) -> None:
    require_receiver(this, EventIterator, "throw").fail(error)


def on(realm: Realm, this: Value, emitter: Value, name: Value, given: Value) -> Value:
    options, signal = read_options(realm, given)
    if options.get("highWaterMark") is not None:
        raise not_modelled("events.on(…, { highWaterMark })")
    if signal and signal.aborted:
        raise Throw(abort_error(signal))
    subscriptions = Subscriptions(realm, emitter)
    iterator = EventIterator(realm, subscriptions)
    subscriptions.listen_or_fail(name, iterator.push, iterator.fail)
    for closing in create_list_from_array_like(realm, options.get("close") or realm.new_array()):
        subscriptions.listen(closing, lambda _: iterator.close())
    subscriptions.undo.append(on_abort(signal, iterator.fail))
    return iterator


ONCE = FunctionBlueprint("EventEmitter.once", once, 2)
ON = FunctionBlueprint("EventEmitter.on", on, 2)
