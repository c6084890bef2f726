"""The events of mice, keys, focus and forms: https://w3c.github.io/uievents/"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import NULL, ClassBlueprint, Value
from whatlogs.engine.core.conversions import to_boolean, to_int32, to_number
from whatlogs.hosts.browser.dom.interfaces import declare
from whatlogs.hosts.browser.dom.nodes import Node
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.idl import attribute, nullable, string_or_empty

Fields = dict[str, Callable[[Value], Value]]
FIELDS: dict[ClassBlueprint, Fields] = {EVENT: {}}
NOT_COMPOSED = ("change", "invalid", "reset", "submit", "mouseenter", "mouseleave", "pointerenter", "pointerleave")


class MouseEvent(Event):
    """A click activates its target only if it is one of these."""


def _integer(value: Value) -> Value:
    return float(to_int32(value))


def _number(default: float, value: Value) -> Value:
    return default if value is None else to_number(value)


def _field(name: str, event: Event) -> Value:
    return event.fields[name]


def _end_of_move(event: Event, *, is_origin: bool) -> Value:
    """The legacy `fromElement` and `toElement`, which pointer events leave null."""
    if "pointerId" in event.fields:
        return NULL
    is_leaving = event.type in ("mouseout", "mouseleave")
    return (event.target or NULL) if is_origin == is_leaving else event.fields["relatedTarget"]


def _declare(
    name: str, extends: ClassBlueprint, kind: type[Event] = Event, /, **own: Callable[[Value], Value]
) -> ClassBlueprint:
    interface = declare(name, extends)
    FIELDS[interface] = FIELDS[extends] | own
    declare_event_class(interface, kind, **FIELDS[interface])
    return interface


MODIFIERS: Fields = dict.fromkeys(("altKey", "ctrlKey", "metaKey", "shiftKey"), to_boolean)
COORDINATES: Fields = dict.fromkeys(("clientX", "clientY", "screenX", "screenY", "movementX", "movementY"), _integer)

UI_EVENT = _declare("UIEvent", EVENT, detail=_integer, view=nullable)
FOCUS_EVENT = _declare("FocusEvent", UI_EVENT, relatedTarget=nullable)
INPUT_EVENT = _declare("InputEvent", UI_EVENT, data=nullable, inputType=string_or_empty, isComposing=to_boolean)
SUBMIT_EVENT = _declare("SubmitEvent", EVENT, submitter=nullable)
PAGE_TRANSITION_EVENT = _declare("PageTransitionEvent", EVENT, persisted=to_boolean)
MOUSE_EVENT = _declare(
    "MouseEvent",
    UI_EVENT,
    MouseEvent,
    button=_integer,
    buttons=_integer,
    relatedTarget=nullable,
    **MODIFIERS,
    **COORDINATES,
)
attribute(MOUSE_EVENT, MouseEvent, "fromElement", partial(_end_of_move, is_origin=True))
attribute(MOUSE_EVENT, MouseEvent, "toElement", partial(_end_of_move, is_origin=False))
for _axis in "XY":
    # Model: nothing scrolls.
    attribute(MOUSE_EVENT, MouseEvent, f"page{_axis}", partial(_field, f"client{_axis}"))
POINTER_EVENT = _declare(
    "PointerEvent",
    MOUSE_EVENT,
    MouseEvent,
    pointerId=_integer,
    pointerType=string_or_empty,
    isPrimary=to_boolean,
    **dict.fromkeys(("tiltX", "tiltY", "twist"), _integer),
    **dict.fromkeys(("width", "height"), partial(_number, 1.0)),
    **dict.fromkeys(("pressure", "tangentialPressure"), partial(_number, 0.0)),
)
KEYBOARD_EVENT = _declare(
    "KeyboardEvent",
    UI_EVENT,
    key=string_or_empty,
    code=string_or_empty,
    keyCode=_integer,
    charCode=_integer,
    repeat=to_boolean,
    location=_integer,
    isComposing=to_boolean,
    **MODIFIERS,
)


def new_event(node: Node, interface: ClassBlueprint, event_type: str, *, bubbles: bool, cancelable: bool) -> Event:
    realm = node.document.realm
    kind = MouseEvent if interface in (MOUSE_EVENT, POINTER_EVENT) else Event
    event = kind(realm, realm.intrinsic(interface.prototype), event_type, bubbles=bubbles, cancelable=cancelable)
    event.composed = event_type not in NOT_COMPOSED
    event.fields = {name: convert(None) for name, convert in FIELDS[interface].items()}
    if "view" in event.fields:
        event.fields["view"] = realm.global_object
    return event


def fire(
    node: Node,
    event_type: str,
    interface: ClassBlueprint = EVENT,
    /,
    *,
    bubbles: bool = False,
    cancelable: bool = False,
    **fields: Value,
) -> bool:
    """Says whether the event was left uncancelled."""
    event = new_event(node, interface, event_type, bubbles=bubbles, cancelable=cancelable)
    event.fields |= fields
    return dispatch(node.document.realm, event, node)
