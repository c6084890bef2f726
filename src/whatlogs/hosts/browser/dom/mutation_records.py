"""Queues mutation records and delivers them to observers: https://dom.spec.whatwg.org/#mutation-observers"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from whatlogs.engine.core import Job, JSObject
from whatlogs.engine.core.costs import RECORD_COST
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.protocol import Browser
from whatlogs.hosts.browser.dom.interfaces import declare
from whatlogs.hosts.browser.dom.nodes import Node
from whatlogs.model.choices import Variation
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.dom import DomRule

MUTATION_RECORD = declare("MutationRecord")


class Mutation(NamedTuple):
    type: str  # attributes, characterData or childList
    target: Node
    attribute: str | None = None
    old_value: str | None = None
    added: Sequence[Node] = ()
    removed: Sequence[Node] = ()
    previous: Node | None = None
    next: Node | None = None


class MutationRecord(JSObject):
    def __init__(self, prototype: JSObject, mutation: Mutation) -> None:
        super().__init__(prototype)
        self.mutation = mutation


class Registration(NamedTuple):
    observer: MutationObserver
    options: frozenset[str]  # the members of MutationObserverInit that are true
    attribute_filter: list[str] | None
    transient: bool = False

    def covers(self, mutation: Mutation, node: Node) -> bool:
        if mutation.type not in self.options or (node is not mutation.target and "subtree" not in self.options):
            return False
        return (
            mutation.attribute is None or self.attribute_filter is None or mutation.attribute in self.attribute_filter
        )


class MutationObserver(JSObject):
    def __init__(self, prototype: JSObject, callback: JSObject, order: int) -> None:
        super().__init__(prototype)
        self.callback = callback
        self.order = order
        self.records: list[MutationRecord] = []
        self.nodes: dict[Node, None] = {}

    def register(self, node: Node, registration: Registration) -> None:
        node.registrations = (*node.registrations, registration)
        self.nodes[node] = None

    def unregister(self, node: Node, *, only_transient: bool = False) -> None:
        node.registrations = tuple(
            each for each in node.registrations if each.observer is not self or (only_transient and not each.transient)
        )
        if all(each.observer is not self for each in node.registrations):
            self.nodes.pop(node, None)

    def take_records(self) -> list[MutationRecord]:
        records, self.records = self.records, []
        return records


class PendingObservers:
    def __init__(self, host: Browser) -> None:
        self.observers_made = 0
        self._host = host
        self._pending: set[MutationObserver] = set()
        self._is_queued = False
        sources = (host.puzzle.source, host.puzzle.page, host.puzzle.prelude)
        self._may_observe = any("MutationObserver" in source.text for source in sources if source)
        self._observes_head = host.realm.runtime.profile.browser.dom.observes_head

    def record(self, mutation: Mutation) -> None:
        """https://dom.spec.whatwg.org/#queueing-a-mutation-record"""
        # Only a puzzle with an observer can notice Chromium's own microtask, so other traces leave it out.
        if self._may_observe and self._observes_head and self._is_observed_in_head(mutation):
            self._queue_microtask(None)
        if not self.observers_made:
            return
        old_value_option = "attributeOldValue" if mutation.attribute else "characterDataOldValue"
        wants_old_value: dict[MutationObserver, bool] = {}
        for node in mutation.target.inclusive_ancestors():
            for each in node.registrations:
                if each.covers(mutation, node):
                    wanted = wants_old_value.get(each.observer, False)
                    wants_old_value[each.observer] = wanted or old_value_option in each.options
        realm = self._host.realm
        for observer, wanted in wants_old_value.items():
            realm.spend(RECORD_COST)
            told = mutation if wanted else mutation._replace(old_value=None)
            observer.records.append(MutationRecord(realm.intrinsic(MUTATION_RECORD.prototype), told))
            self._activate(observer)

    def follow_removed_node(self, node: Node, parent: Node) -> None:
        """An observer of a subtree goes on seeing what has left it, until its records are delivered."""
        for ancestor in parent.inclusive_ancestors() if self.observers_made else ():
            for each in ancestor.registrations:
                if "subtree" in each.options and (transient := each._replace(transient=True)) not in node.registrations:
                    each.observer.register(node, transient)
                    self._activate(each.observer)

    def _is_observed_in_head(self, mutation: Mutation) -> bool:
        """Chromium has an observer of its own on the nodes in <head>. It starts between parsing and `load`."""
        target, document = mutation.target, mutation.target.document
        if mutation.type != "childList" or not target.is_connected or document.ready_state == "loading":
            return False
        if self._is_queued or not any(each.name == "head" for each in target.lineage()):
            return False
        if document.ready_state == "complete":
            return True
        choices = self._host.realm.choices
        has_started = choices.decide(Variation.PARSER, 1)
        choices.propose(has_started, 0)
        return bool(has_started.value)

    def _activate(self, observer: MutationObserver) -> None:
        # With several observers, it is too early to say whose callback runs first.
        self._queue_microtask(observer.callback if self.observers_made == 1 else None)
        self._pending.add(observer)

    def _queue_microtask(self, callback: JSObject | None) -> None:
        if not self._is_queued:
            self._is_queued = True
            kind = JobKind.CALLBACK if self.observers_made else JobKind.INTERNAL
            job = Job(self._host.realm, "MutationObserver", self._notify, callback, kind)
            self._host.microtasks.push(job, DomRule.MUTATIONS_SHARE_ONE_MICROTASK if self.observers_made else None)

    def _notify(self) -> None:
        """https://dom.spec.whatwg.org/#notify-mutation-observers"""
        realm, self._is_queued = self._host.realm, False
        observers, self._pending = sorted(self._pending, key=lambda observer: observer.order), set()
        for observer in observers:
            for node in list(observer.nodes):
                observer.unregister(node, only_transient=True)
            if records := observer.take_records():
                if len(observers) > 1:
                    realm.tracer.next_call_rule = DomRule.OBSERVERS_IN_CREATION_ORDER
                self._host.loop.run_callback(
                    partial(observer.callback.call, observer, (realm.new_array(records), observer))
                )
