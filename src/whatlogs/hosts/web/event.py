"""`Event` and `CustomEvent`: https://dom.spec.whatwg.org/#interface-event"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.properties import AccessorProperty
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import (
    attribute,
    constructor,
    dictionary,
    interface,
    nullable,
    optional,
    receiver,
    require_arguments,
)


class Phase(IntEnum):
    NONE = 0
    CAPTURING_PHASE = 1
    AT_TARGET = 2
    BUBBLING_PHASE = 3


class Event(JSObject):
    """An event. `fields` holds the attributes that a subclass adds, such as `detail`."""

    target: JSObject | None = None
    current_target: JSObject | None = None
    path: Sequence[JSObject] = ()  # only while it is being dispatched
    phase = Phase.NONE
    time_stamp: float | None = None  # once the puzzle has read it
    is_trusted = is_initialized = True
    composed = False
    canceled = False
    in_passive_listener = False
    propagation_stopped = False
    immediate_propagation_stopped = False

    def __init__(
        self, realm: Realm, prototype: JSObject, event_type: str, *, bubbles: bool = False, cancelable: bool = False
    ) -> None:
        super().__init__(prototype)
        if web_host(realm).events_own_is_trusted:
            getter = realm.intrinsic(GET_IS_TRUSTED)
            self.slots["isTrusted"] = AccessorProperty(getter, None, enumerable=True, configurable=False)
        self.type: str = event_type
        self.bubbles: bool = bubbles
        self.cancelable: bool = cancelable
        self.fields: dict[str, Value] = {}
        self.made_at = realm.clock.now

    def initialize(self, realm: Realm, event_type: Value, bubbles: Value, cancelable: Value) -> None:
        """https://dom.spec.whatwg.org/#concept-event-initialize"""
        self.type, self.bubbles, self.cancelable = to_string(event_type), to_boolean(bubbles), to_boolean(cancelable)
        if web_host(realm).init_event_clears_flags:
            self.is_initialized, self.target = True, None
            self.is_trusted = self.canceled = self.propagation_stopped = self.immediate_propagation_stopped = False

    def cancel(self) -> None:
        if self.cancelable and not self.in_passive_listener:
            self.canceled = True

    def call_handler(self, realm: Realm, handler: JSObject) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm"""
        if handler.call(self.current_target, (self,)) is False:
            self.cancel()


class CustomEvent(Event):
    pass


def declare_event_class(blueprint: ClassBlueprint, kind: type[Event], **fields: Callable[[Value], Value]) -> None:
    """Gives an event class its constructor, and an attribute for each of `fields`, which convert its options."""

    @constructor(blueprint, length=1)
    def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
        web_host(realm).check_event_arguments(arguments)
        require_arguments(arguments, 1, blueprint.name, None)
        event_type = to_string(arguments[0])
        init = dictionary(optional(arguments, 1), f"{blueprint.name}Init", blueprint.name, None)
        bubbles, cancelable, composed = (to_boolean(init.get(name)) for name in ("bubbles", "cancelable", "composed"))
        prototype = get_prototype_from_constructor(realm, new_target, blueprint.prototype)
        event = kind(realm, prototype, event_type, bubbles=bubbles, cancelable=cancelable)
        event.is_trusted, event.composed = False, composed
        event.fields = {name: convert(init.get(name)) for name, convert in fields.items()}
        return event

    def declare(name: str) -> None:
        attribute(blueprint, kind, name, lambda event: event.fields[name])

    for name in fields:
        declare(name)


GET_IS_TRUSTED = FunctionBlueprint("get isTrusted", lambda realm, this: receiver(this, Event).is_trusted)

EVENT = interface("Event")
declare_event_class(EVENT, Event)
attribute(EVENT, Event, "type", lambda event: event.type)
attribute(EVENT, Event, "isTrusted", lambda event: event.is_trusted)
attribute(EVENT, Event, "target", lambda event: event.target or NULL)
attribute(EVENT, Event, "currentTarget", lambda event: event.current_target or NULL)
attribute(EVENT, Event, "eventPhase", lambda event: float(event.phase))
attribute(EVENT, Event, "bubbles", lambda event: event.bubbles)
attribute(EVENT, Event, "cancelable", lambda event: event.cancelable)
attribute(EVENT, Event, "defaultPrevented", lambda event: event.canceled)
attribute(EVENT, Event, "composed", lambda event: event.composed)
attribute(EVENT, Event, "srcElement", lambda event: event.target or NULL)
attribute(EVENT, Event, "returnValue", lambda event: not event.canceled)
attribute(EVENT, Event, "cancelBubble", lambda event: event.propagation_stopped)
for _phase in Phase:
    EVENT.constant(_phase.name, float(_phase))
    EVENT.prototype.constant(_phase.name, float(_phase))

CUSTOM_EVENT = interface("CustomEvent", extends=EVENT)
declare_event_class(CUSTOM_EVENT, CustomEvent, detail=nullable)


@EVENT.prototype.getter("timeStamp")
def get_time_stamp(realm: Realm, this: Value) -> Value:
    """Reads the clock only now, so that an event whose time nobody asks for assumes nothing."""
    event = receiver(this, Event)
    if event.time_stamp is None:
        event.time_stamp = max(elapsed(realm) - (realm.clock.now - event.made_at), 0.0)
    return event.time_stamp


@EVENT.prototype.setter("returnValue")
def set_return_value(realm: Realm, this: Value, value: Value) -> None:
    if not to_boolean(value):
        receiver(this, Event).cancel()


@EVENT.prototype.setter("cancelBubble")
def set_cancel_bubble(realm: Realm, this: Value, value: Value) -> None:
    receiver(this, Event).propagation_stopped |= to_boolean(value)


@EVENT.prototype.method("composedPath")
def composed_path(realm: Realm, this: Value) -> Value:
    return realm.new_array(receiver(this, Event).path)


@EVENT.prototype.method("initEvent", length=1)
def init_event(realm: Realm, this: Value, event_type: Value, bubbles: Value, cancelable: Value) -> None:
    if not (event := receiver(this, Event)).path:
        event.initialize(realm, event_type, bubbles, cancelable)


@CUSTOM_EVENT.prototype.method("initCustomEvent", length=1)
def init_custom_event(
    realm: Realm, this: Value, event_type: Value, bubbles: Value, cancelable: Value, detail: Value
) -> None:
    if not (event := receiver(this, CustomEvent)).path:
        event.initialize(realm, event_type, bubbles, cancelable)
        event.fields["detail"] = nullable(detail)


@EVENT.prototype.method("preventDefault")
def prevent_default(realm: Realm, this: Value) -> None:
    receiver(this, Event).cancel()


@EVENT.prototype.method("stopImmediatePropagation")
def stop_immediate_propagation(realm: Realm, this: Value) -> None:
    event = receiver(this, Event)
    event.propagation_stopped = event.immediate_propagation_stopped = True


@EVENT.prototype.method("stopPropagation")
def stop_propagation(realm: Realm, this: Value) -> None:
    receiver(this, Event).propagation_stopped = True
