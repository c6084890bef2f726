"""ResizeObserver, for sizes that are given in pixels: https://drafts.csswg.org/resize-observer/"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Job, JSObject, Realm, Value
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.events import Queue
from whatlogs.hosts.browser.dom.api.style import Rectangle, size_of
from whatlogs.hosts.browser.dom.bindings import argument, callback_of, operation
from whatlogs.hosts.browser.dom.document import Document, document_of
from whatlogs.hosts.browser.dom.interfaces import declare
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.web.idl import attribute, constructor
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.dom import DomRule

RESIZE_OBSERVER = declare("ResizeObserver")
ENTRY = declare("ResizeObserverEntry")


class Report(NamedTuple):
    size: dict[str, float | None]
    visible_changes: int


class Entry(JSObject):
    def __init__(self, target: Element) -> None:
        realm = target.document.realm
        super().__init__(realm.intrinsic(ENTRY.prototype))
        self.target: Element = target
        self.rectangle: Rectangle = Rectangle(realm, size_of(target))


class ResizeObserver(JSObject):
    def __init__(self, prototype: JSObject, callback: JSObject) -> None:
        super().__init__(prototype)
        self.callback = callback
        self.targets: dict[Element, Report | None] = {}

    def resized_targets(self) -> list[Element]:
        return [target for target, last in self.targets.items() if last is None or _has_resized(target, last)]


def _has_resized(target: Element, last: Report) -> bool:
    if last.visible_changes == target.document.visible_changes:
        return False
    pairs = list(zip(last.size.values(), size_of(target).values(), strict=True))
    if any(None not in pair and pair[0] != pair[1] for pair in pairs):
        return True
    if any(None in pair for pair in pairs):
        raise not_modelled(f"{target.trace_name()}.contentRect")
    return False


def _depth(element: Element) -> int:
    return len(list(element.lineage()))


class Controller(JSObject):
    """A document's observers, oldest first."""

    def __init__(self, document: Document) -> None:
        super().__init__(None)
        self.observers: list[ResizeObserver] = []
        self._host = document.host
        document.observes_sizes = True
        document.host.frames.steps.append(self._broadcast)

    def _broadcast(self) -> None:
        """Each round reports only elements that are deeper than the last round's shallowest."""
        shallowest = 0
        while active := [(each, targets) for each in self.observers if (targets := each.resized_targets())]:
            depth = min(_depth(target) for _, targets in active for target in targets)
            if depth <= shallowest:
                raise not_modelled("ResizeObserver loop")
            shallowest = depth
            for observer, targets in active:
                self._deliver(observer, [Entry(target) for target in targets if target in observer.targets])

    def _deliver(self, observer: ResizeObserver, entries: list[Entry]) -> None:
        if not entries:
            return
        host = self._host
        for entry in entries:
            observer.targets[entry.target] = Report(entry.rectangle.size, entry.target.document.visible_changes)
        steps = partial(observer.callback.call, observer, (host.realm.new_array(entries), observer))
        job = Job(host.realm, "ResizeObserver", steps, observer.callback)
        job.trace_queued(Queue.FRAME, DomRule.RESIZE_AFTER_FRAME_CALLBACKS)
        job.run(Queue.FRAME, host.loop.host.report_exception)
        host.loop.perform_a_microtask_checkpoint()


@constructor(RESIZE_OBSERVER, length=1)
def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
    callback, document = callback_of(RESIZE_OBSERVER, arguments), document_of(realm)
    observer = ResizeObserver(get_prototype_from_constructor(realm, new_target, RESIZE_OBSERVER.prototype), callback)
    controller = document.same_object("ResizeObserver", lambda: Controller(document))
    assert isinstance(controller, Controller)
    controller.observers.append(observer)
    return observer


@operation(ResizeObserver, "observe", RESIZE_OBSERVER)
def observe(observer: ResizeObserver, value: Value) -> None:
    target = argument(value, Element)
    observer.targets.setdefault(target)
    target.document.host.frames.request_frame()


@operation(ResizeObserver, "unobserve", RESIZE_OBSERVER)
def unobserve(observer: ResizeObserver, target: Value) -> None:
    observer.targets.pop(argument(target, Element), None)


operation(ResizeObserver, "disconnect", RESIZE_OBSERVER)(lambda observer: observer.targets.clear())
attribute(ENTRY, Entry, "target", lambda entry: entry.target)
attribute(ENTRY, Entry, "contentRect", lambda entry: entry.rectangle)
