"""A person's click: the pointer moves onto an element, presses, and lets go."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import NULL, Job, Unknown
from whatlogs.events import JobKind
from whatlogs.hosts.browser.dom import controls, focus
from whatlogs.hosts.browser.dom.bindings import DomError
from whatlogs.hosts.browser.dom.css import selectors
from whatlogs.hosts.browser.dom.css.cascade import Cascade
from whatlogs.hosts.browser.dom.document import Document
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.browser.dom.tags import ACTIVATABLE, CONTROLS
from whatlogs.hosts.browser.dom.ui_events import COORDINATES, MOUSE_EVENT, POINTER_EVENT, new_event
from whatlogs.hosts.browser.loop.pauses import Pause
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.notices import Problem, Refusal, not_modelled
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.utf16 import to_units

PRESS_DURATION = 60  # ms
DEVICES = ("pointer", "mouse")
MOVE_EVENTS = [device + action for device in DEVICES for action in ("out", "leave", "over", "enter", "move")]
RELEASE_EVENTS = [f"{device}up" for device in DEVICES]


class Mouse:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._host = document.host
        self._over: Element | None = None

    def click(self, selector: str) -> None:
        self._document.realm.world.site = None
        target = self._find(selector)
        self._document.was_clicked = True  # even if no `click` comes of it
        self._host.loop.queue_task(self._task("mousedown", partial(self._press, target)), DomRule.REAL_CLICK_IS_A_TASK)

    def _find(self, selector: str) -> Element:
        try:
            target = next(selectors.select(self._document, to_units(selector)), None)
        except DomError:
            target = None
        if target is None or not self._can_be_hit(target):
            raise Refusal(Problem.NOTHING_TO_CLICK, selector=selector)
        return target

    def _can_be_hit(self, target: Element) -> bool:
        cascade = Cascade(self._document)
        if any(cascade.declares(each, ("pointer-events",)) for each in target.lineage()):
            raise not_modelled("pointer-events")
        return cascade.is_visible(target) and not focus.is_inert(target)

    def _task(self, event_type: str, steps: Callable[[], None]) -> Task:
        def run() -> None:
            self._host.frames.after_input()
            steps()

        return Task(Job(self._document.realm, event_type, run, kind=JobKind.EVENT), Priority.INPUT)

    def _press(self, target: Element) -> None:
        self._move_to(target)
        # Cancelling `pointerdown` takes away the mouse events of this press, but not its click.
        with_mouse_events = self._fire(target, "pointerdown")
        if not target.is_connected:
            raise not_modelled("document.elementFromPoint()")
        if with_mouse_events and (_is_disabled(target) or self._fire(target, "mousedown")):
            focus.move_focus(target, next(filter(focus.is_focusable, target.lineage()), None))
        self._document.realm.world.site = None
        release = self._task("click", partial(self._release, target, with_mouse_events))
        Pause(self._host.loop, release, DomRule.REAL_CLICK_IS_A_TASK, PRESS_DURATION)

    def _release(self, target: Element, with_mouse_events: bool) -> None:
        if not self._can_be_hit(target):
            if self._release_elsewhere_matters(target):  # what is under the pointer now takes layout to know
                raise not_modelled("document.elementFromPoint()")
            return
        self._fire(target, "pointerup")
        if with_mouse_events and not _is_disabled(target):
            self._fire(target, "mouseup")
        if not _is_disabled(target):
            self._fire(target, "click")

    def _release_elsewhere_matters(self, pressed: Element) -> bool:
        """Whether the puzzle could notice a release over another element. Its click goes to a common ancestor."""
        document, cascade = self._document, Cascade(self._document)
        elements = list(document.descendant_elements())
        roots: list[EventTarget] = [document, self._host.window]
        if any(each.listens_to(kind) for each in (*roots, *elements, pressed) for kind in MOVE_EVENTS):
            return True
        listening = [each for each in elements if any(map(each.listens_to, RELEASE_EVENTS))]
        ancestors = [each for each in pressed.lineage() if each.listens_to("click") or each.name in ACTIVATABLE]
        return any(map(cascade.is_rendered, listening + ancestors)) or any(
            root.listens_to(kind) for root in roots for kind in (*RELEASE_EVENTS, "click")
        )

    def _move_to(self, target: Element) -> None:
        old, self._over = self._over if self._over and self._over.is_connected else None, target
        if old is not target:
            left = [node for node in old.inclusive_ancestors() if not node.contains(target)] if old else []
            entered = [node for node in target.inclusive_ancestors() if not (old and node.contains(old))]
            for device in DEVICES:
                steps: list[tuple[Node, str, Node | None]] = [(old, "out", target)] if old else []
                steps += [(node, "leave", target) for node in left]
                steps += [(target, "over", old), *((node, "enter", old) for node in reversed(entered))]
                for node, action, related in steps:
                    self._fire(node, device + action, related)
        for device in DEVICES:
            self._fire(target, f"{device}move")

    def _fire(self, target: Node, event_type: str, related: Node | None = None) -> bool:
        bubbles = not event_type.endswith(("enter", "leave"))
        interface = MOUSE_EVENT if event_type.startswith("mouse") else POINTER_EVENT
        event = new_event(target, interface, event_type, bubbles=bubbles, cancelable=bubbles)
        event.fields |= {name: Unknown(f"MouseEvent.{name}", printable=False) for name in COORDINATES}
        event.fields |= {"pointerId": 1.0, "pointerType": "mouse", "buttons": float(event_type.endswith("down"))}
        event.fields["detail"] = float(event_type in ("mousedown", "mouseup", "click"))
        event.fields["isPrimary"] = event_type != "click"
        event.fields["pressure"] = 0.5 if event_type == "pointerdown" else 0.0
        if event_type.startswith("pointer") and not event_type.endswith(("down", "up")):
            event.fields["button"] = -1.0
        event.fields["relatedTarget"] = related or NULL
        return dispatch(self._document.realm, event, target)


def _is_disabled(target: Element) -> bool:
    return any(each.name in CONTROLS and controls.is_disabled(each) for each in target.lineage())
