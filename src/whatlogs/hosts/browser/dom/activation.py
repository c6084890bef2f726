"""What a click does besides calling listeners: https://dom.spec.whatwg.org/#eventtarget-activation-behavior"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL
from whatlogs.hosts.browser.dom import controls, focus
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.browser.dom.tags import ACTIVATABLE, CONTROLS
from whatlogs.hosts.browser.dom.ui_events import POINTER_EVENT, SUBMIT_EVENT, MouseEvent, fire, new_event
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import Event
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules.dom import DomRule

if TYPE_CHECKING:
    from whatlogs.hosts.browser.api import history
else:
    history = lazy_module("hosts.browser.api.history")

LINKS_THAT_DO_NOTHING = ("javascript:", "javascript:;", "javascript:void(0)", "javascript:void(0);")


def synthetic_click(element: Element, cause: Event | None = None) -> None:
    """`element.click()`, or the click that a label passes on to its control."""
    if element.click_in_progress or (element.name in CONTROLS and controls.is_disabled(element)):
        return
    event = new_event(element, POINTER_EVENT, "click", bubbles=True, cancelable=True)
    event.is_trusted = cause is not None and cause.is_trusted
    event.fields |= cause.fields if cause else {"pointerId": -1.0}
    element.click_in_progress = True
    dispatch(element.document.realm, event, element)
    element.click_in_progress = False


def begin_activation(target: Node, click: Event) -> Callable[[], None] | None:
    """Starts a click's default action, and returns the steps to run after its listeners, if any."""
    element = next((each for each in target.lineage() if each.name in ACTIVATABLE), None)
    if element is None or not isinstance(click, MouseEvent) or not (click.bubbles or element is target):
        return None
    if controls.is_disabled(element):
        if element is target and controls.has_default_action(element):  # Chromium runs some of these anyway
            raise not_modelled(f"{element.trace_name()}[disabled].dispatchEvent(new MouseEvent('click'))")
        return None
    if controls.type_of(element) in controls.CHECKABLE:
        return _toggle(element, click)
    return partial(_activate, element, click)


def _toggle(box: Element, event: Event) -> Callable[[], None]:
    """Changes the control before the listeners run, and changes it back if they cancel the click."""
    is_radio, was_checked = controls.type_of(box) == "radio", controls.is_checked(box)
    previous = next(filter(controls.is_checked, controls.radio_group(box)), None) if is_radio else None
    controls.set_checked(box, is_radio or not was_checked)

    def finish() -> None:
        if event.canceled:
            controls.set_checked(previous or box, was_checked or previous is not None)
        elif box.is_connected and controls.is_checked(box) != was_checked:
            for event_type in ("input", "change"):
                _run_default_action(box, partial(fire, box, event_type, bubbles=True))

    return finish


def _activate(element: Element, event: Event) -> None:
    if event.canceled:
        return
    kind = controls.type_of(element)
    if kind == "label" and (control := controls.labelled_control(element)):
        if focus.is_focusable(control):
            focus.move_focus(control, control)
        _run_default_action(element, partial(synthetic_click, control, event))
    elif kind in ("submit", "image", "reset") and (form := controls.form_of(element)):
        _run_default_action(
            element, partial(reset, form) if kind == "reset" else partial(request_submit, form, element)
        )
    elif kind == "a" and (href := element.attributes.get("href")) is not None:
        if href.startswith("#") and element.attributes.get("target", "_self") in ("", "_self"):
            _run_default_action(element, partial(history.history_of(element.document.realm).follow_link, href))
        elif href.strip() not in LINKS_THAT_DO_NOTHING:
            raise not_modelled(f"location.href = '{href}'")
    elif kind in ("summary", *controls.UNMODELLED_TYPES):
        raise not_modelled(f"{element.trace_name()}.click()")


def _run_default_action(element: Element, steps: Callable[[], object]) -> None:
    tracer = element.document.realm.tracer
    tracer.next_call_rule = DomRule.DEFAULT_ACTION_FOLLOWS_LISTENERS
    steps()
    tracer.next_call_rule = None


def check_validity(elements: list[Element]) -> list[Element]:
    """Fires `invalid` at each invalid control, and returns those whose event was not cancelled."""
    return [each for each in elements if not controls.is_valid(each) and fire(each, "invalid", cancelable=True)]


def request_submit(form: Element, submitter: Element | None) -> None:
    """https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-form-submit"""
    if not form.is_connected or form.click_in_progress:
        return
    validates = "novalidate" not in form.attributes and not (submitter and "formnovalidate" in submitter.attributes)
    if validates and not all(map(controls.is_valid, elements := controls.elements_of(form))):
        if first := next(filter(focus.is_focusable, check_validity(elements)), None):
            focus.move_focus(first, first)
        return
    form.click_in_progress = True  # a submission started by a `submit` listener is ignored
    uncancelled = fire(form, "submit", SUBMIT_EVENT, bubbles=True, cancelable=True, submitter=submitter or NULL)
    form.click_in_progress = False
    if uncancelled and form.is_connected:
        raise not_modelled("HTMLFormElement.prototype.submit")


def reset(form: Element) -> None:
    if fire(form, "reset", bubbles=True, cancelable=True):
        for control in controls.elements_of(form):
            for element in (control, *control.descendant_elements("option")):
                element.dirty_value = element.dirty_checkedness = None
        if form.is_connected:
            form.document.show_change(f"{form.trace_name()}.reset()")
