"""Which element has the focus, and the events when it moves.

https://html.spec.whatwg.org/multipage/interaction.html#focus
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, Job
from whatlogs.events import JobKind
from whatlogs.hosts.browser.dom import controls
from whatlogs.hosts.browser.dom.css.cascade import Cascade
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.browser.dom.tags import CONTROLS
from whatlogs.hosts.browser.dom.ui_events import FOCUS_EVENT, fire
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.document import Document


class FocusFixup:
    """Takes the focus from an element that has become hidden or disabled.

    Chromium queues a task for that when it next works out styles. It does so when the element itself gets `hidden`,
    when the puzzle measures something, or else before and after the next frame's callbacks. Firefox does it within the
    next frame, after its callbacks.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        self._loop = document.host.loop
        self._checked_version = -1
        self._task: Task | None = None
        self._is_within_frame = document.realm.runtime.profile.browser.dom.blurs_within_the_frame
        if self._is_within_frame:
            document.host.frames.steps.append(self._fix_up)
        else:
            document.host.frames.first_steps.append(self._queue_task)
            document.host.frames.steps.append(self._queue_task)
        self._loop.fix_up_focus = self._after_task

    def _is_needed(self) -> bool:
        document = self._document
        if document.focused is None or self._task or document.version == self._checked_version:
            return False
        if not is_focusable(document.focused):
            return True
        self._checked_version = document.version
        return False

    def _after_task(self) -> None:
        if not self._is_needed():
            return
        document = self._document
        has_styles = document.styled_version == document.version
        is_hidden = document.focused is not None and "hidden" in document.focused.attributes
        if (has_styles or is_hidden) and not self._is_within_frame:
            self._queue_task()
        else:
            document.host.frames.request_frame()

    def _queue_task(self) -> None:
        if self._is_needed():
            self._task = Task(Job(self._document.realm, "blur", self._fix_up, kind=JobKind.EVENT))
            self._loop.queue_task(self._task)

    def _fix_up(self) -> None:
        self._task = None
        if self._is_needed():
            move_focus(self._document, None)


def is_inert(element: Element) -> bool:
    return any("inert" in each.attributes for each in element.lineage())


def is_focusable(element: Element) -> bool:
    attributes = element.attributes
    by_nature = element.name in CONTROLS or (element.name == "a" and "href" in attributes)
    if not (by_nature or "tabindex" in attributes or attributes.get("contenteditable", "false") != "false"):
        return False
    return not controls.is_disabled(element) and not is_inert(element) and Cascade(element.document).is_visible(element)


def move_focus(node: Node, new: Element | None) -> None:
    """Moves the focus like Chromium's Document::SetFocusedElement: a listener that moves the focus elsewhere wins."""
    document = node.document
    old = document.focused
    if old is new:
        return
    document.focused = None
    if old:
        related = new if document.realm.runtime.profile.browser.dom.keeps_related_target else None
        for event_type in ("blur", "focusout"):
            fire(old, event_type, FOCUS_EVENT, bubbles=event_type == "focusout", relatedTarget=new or related or NULL)
            new = None if document.focused else new
    if new and is_focusable(new):
        document.focused = new
        document.focus_fixup = document.focus_fixup or FocusFixup(document)
        for event_type in ("focus", "focusin"):
            if document.focused is new:
                fire(new, event_type, FOCUS_EVENT, bubbles=event_type == "focusin", relatedTarget=old or NULL)


def after_losing_tabindex(element: Element) -> None:
    """Chromium blurs it at once, unlike when it is hidden."""
    if element.document.realm.runtime.profile.browser.dom.blurs_at_once:
        move_focus(element, None)


def before_removal(nodes: Sequence[Node]) -> None:
    """Takes the focus from an element that is about to leave the page. Only Chromium fires `blur` for that."""
    for node in list(nodes):
        if (focused := node.document.focused) and node.contains(focused):
            parent = node.parent
            if node.document.realm.runtime.profile.browser.dom.blurs_at_once:
                move_focus(node, None)
            else:
                node.document.focused = None
            if node.parent is not parent:
                raise not_modelled(f"{focused.trace_name()}.onblur = () => {node.trace_name()}.remove()")
