"""The MutationObserver interface: https://dom.spec.whatwg.org/#interface-mutationobserver"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.operations import create_list_from_array_like, get_prototype_from_constructor
from whatlogs.hosts.browser.dom.bindings import DomError, argument, callback_of, operation
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.dom.interfaces import declare
from whatlogs.hosts.browser.dom.lists import static_list
from whatlogs.hosts.browser.dom.mutation_records import (
    MUTATION_RECORD,
    Mutation,
    MutationObserver,
    MutationRecord,
    Registration,
)
from whatlogs.hosts.browser.dom.nodes import Node, exact
from whatlogs.hosts.web.idl import attribute, constructor, dictionary, receiver

MUTATION_OBSERVER = declare("MutationObserver")
TYPES = ("attributes", "characterData", "childList")
IMPLIES = {"attributeOldValue": "attributes", "attributeFilter": "attributes", "characterDataOldValue": "characterData"}


@constructor(MUTATION_OBSERVER, length=1)
def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
    callback, pending = callback_of(MUTATION_OBSERVER, arguments), document_of(realm).pending_observers
    pending.observers_made += 1
    prototype = get_prototype_from_constructor(realm, new_target, MUTATION_OBSERVER.prototype)
    return MutationObserver(prototype, callback, pending.observers_made)


@operation(MutationObserver, "observe", MUTATION_OBSERVER)
def observe(observer: MutationObserver, target: Value, init: Value = None) -> None:
    node = argument(target, Node)
    members = dictionary(init, "MutationObserverInit", "MutationObserver", "observe")
    given = {name: value for name in sorted((*TYPES, *IMPLIES, "subtree")) if (value := members.get(name)) is not None}
    options = {name for name, value in given.items() if to_boolean(value)}
    for name, implied in IMPLIES.items():
        if name in given and implied not in given:
            options.add(implied)
        elif name in options and implied not in options:
            setting = f"'{name}'" if name == "attributeFilter" else f"'{name}' to true"
            raise DomError(
                "TypeError", f"The options object may only set {setting} when '{implied}' is true or not present."
            )
    if options.isdisjoint(TYPES):
        cause = "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true."
        raise DomError("TypeError", cause)
    names = None
    if "attributeFilter" in given:
        names = list(map(to_string, create_list_from_array_like(node.document.realm, given["attributeFilter"])))
    observer.unregister(node)
    observer.register(node, Registration(observer, frozenset(options), names))


@operation(MutationObserver, "disconnect", MUTATION_OBSERVER)
def disconnect(observer: MutationObserver) -> None:
    observer.take_records()
    for node in list(observer.nodes):
        observer.unregister(node)


@MUTATION_OBSERVER.prototype.method("takeRecords")
def take_records(realm: Realm, this: Value) -> Value:
    return realm.new_array(receiver(this, MutationObserver).take_records())


def _declare_field(name: str, read: Callable[[Mutation], Value]) -> None:
    attribute(MUTATION_RECORD, MutationRecord, name, lambda record: read(record.mutation))


_declare_field("type", lambda mutation: mutation.type)
_declare_field("target", lambda mutation: mutation.target)
_declare_field("addedNodes", lambda mutation: static_list(mutation.target, mutation.added))
_declare_field("removedNodes", lambda mutation: static_list(mutation.target, mutation.removed))
_declare_field("previousSibling", lambda mutation: mutation.previous or NULL)
_declare_field("nextSibling", lambda mutation: mutation.next or NULL)
_declare_field("attributeName", lambda mutation: mutation.attribute or NULL)
_declare_field("attributeNamespace", lambda mutation: NULL)
_declare_field("oldValue", lambda mutation: NULL if mutation.old_value is None else exact(mutation.old_value))
