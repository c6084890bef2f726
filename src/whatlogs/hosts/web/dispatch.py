"""How an event reaches its listeners: https://dom.spec.whatwg.org/#concept-event-dispatch"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Realm
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.costs import LISTENER_COST
from whatlogs.events import Dispatched, Listening
from whatlogs.hosts.web.event import EVENT, Event, Phase
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.targets import EventHandler, EventTarget, Listener
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.utf16 import to_text


def fire_event(realm: Realm, event_type: str, target: EventTarget) -> bool:
    return dispatch(realm, Event(realm, realm.intrinsic(EVENT.prototype), event_type), target)


def dispatch(realm: Realm, event: Event, target: EventTarget) -> bool:
    """Calls the listeners on the event's path, and says whether none cancelled it."""
    default_action = target.begin_activation(event)
    path = [target]
    while parent := path[-1].get_the_parent(event):
        path.append(parent)
    event.target, event.path = target, path
    invoke = partial(_invoke, realm, event, names_phase=realm.tracer.enabled and _trace(realm, event, path))
    for ancestor in reversed(path[1:]):
        invoke(ancestor, Phase.CAPTURING_PHASE, capture=True)
    has_phases = target.is_node or web_host(realm).has_phases_off_the_tree
    for capture in (True, False) if has_phases else (None,):
        invoke(target, Phase.AT_TARGET, capture=capture)
    for ancestor in path[1:] if event.bubbles else ():
        invoke(ancestor, Phase.BUBBLING_PHASE, capture=False)
    event.phase, event.current_target, event.path = Phase.NONE, None, ()
    if has_phases:
        event.propagation_stopped = event.immediate_propagation_stopped = False
    if default_action:
        default_action()
    return not event.canceled


def _trace(realm: Realm, event: Event, path: list[EventTarget]) -> bool:
    """Records the dispatch, and says whether the phases matter: they do unless the target's listeners are all alike."""
    target = path[0]
    heard = [
        (node, listener.capture)
        for node in path
        for listener in node.listeners.get(event.type, ())
        if node is target or event.bubbles or listener.capture
    ]
    if heard:
        by_script = realm.agent.depth > 0
        rule = web_host(realm).dispatch_rule(by_script=by_script) if len(heard) > 1 else None
        realm.tracer.emit(Dispatched(to_text(event.type), target.trace_name(), by_script, rule=rule))
    has_phases = target.is_node or web_host(realm).has_phases_off_the_tree
    return has_phases and (len(set(heard)) > 1 or any(node is not target for node, _ in heard))


def _invoke(
    realm: Realm, event: Event, current: EventTarget, phase: Phase, *, capture: bool | None, names_phase: bool
) -> None:
    """Calls one target's listeners. `capture` says which: None means all."""
    if event.propagation_stopped and capture is not None:
        return
    host = web_host(realm)
    event.current_target, event.phase = current, phase
    call = partial(_call_naming_phase, realm, event, current) if names_phase else partial(_call, realm, event)
    for listener in list(current.listeners.get(event.type, ())):
        if event.immediate_propagation_stopped:
            return
        realm.spend(LISTENER_COST)
        if listener.removed or capture not in (None, listener.capture):
            continue
        if listener.once:
            current.remove_listener(listener)
        outer, host.current_event, event.in_passive_listener = host.current_event, event, listener.passive
        host.call_listener(partial(call, listener))
        host.current_event, event.in_passive_listener = outer, False


def _call_naming_phase(realm: Realm, event: Event, current: EventTarget, listener: Listener) -> None:
    tracer = realm.tracer
    tracer.next_call_rule = DomRule.CAPTURE_THEN_BUBBLE
    tracer.next_listening = Listening(
        to_text(event.type),
        current.trace_name(),
        "target" if event.phase is Phase.AT_TARGET else "capture" if listener.capture else "bubble",
        listener.capture,
    )
    try:
        _call(realm, event, listener)
    finally:
        tracer.next_call_rule = tracer.next_listening = None


def _call(realm: Realm, event: Event, listener: Listener) -> None:
    callback = listener.callback
    if type(listener) is EventHandler:
        if callback.is_callable:
            event.call_handler(realm, callback)
    elif callback.is_callable:
        callback.call(event.current_target, (event,))
    elif is_callable(handle_event := callback.get("handleEvent")):
        handle_event.call(callback, (event,))
