"""The members of `document`: https://html.spec.whatwg.org/multipage/dom.html#the-document-object"""

from __future__ import annotations

import re

from whatlogs.engine.core import NULL, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.api.node import import_node
from whatlogs.hosts.browser.dom.bindings import DomError, accessor, argument, operation, same_object_attribute
from whatlogs.hosts.browser.dom.document import Document
from whatlogs.hosts.browser.dom.inline_handlers import HANDLED_EVENTS
from whatlogs.hosts.browser.dom.interfaces import DOCUMENT
from whatlogs.hosts.browser.dom.lists import NODE_LIST, LiveList, descendants_where
from whatlogs.hosts.browser.dom.nodes import Node
from whatlogs.hosts.browser.dom.tags import MATHML, NAMESPACES
from whatlogs.hosts.browser.dom.ui_events import KEYBOARD_EVENT, MOUSE_EVENT, UI_EVENT, new_event
from whatlogs.hosts.web.event import CUSTOM_EVENT, EVENT, CustomEvent, Event
from whatlogs.hosts.web.idl import attribute
from whatlogs.hosts.web.targets import declare_event_handlers
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text

TAG_NAME = r"[A-Za-z][^\t\n\f\r \0/>]*|[:_\x80-\uffff][\w.:\x80-\uffff-]*"
CREATABLE_EVENTS = {
    **dict.fromkeys(("event", "events", "htmlevents"), EVENT),
    **dict.fromkeys(("mouseevent", "mouseevents"), MOUSE_EVENT),
    **dict.fromkeys(("uievent", "uievents"), UI_EVENT),
    "keyboardevent": KEYBOARD_EVENT,
}


def _title(document: Document) -> Value:
    title = document.find("title")
    return " ".join(title.text().split()) if title else ""


def _set_title(document: Document, value: Value) -> None:
    title = document.find("title")
    if title is None and (head := document.find("head")):
        mutations.insert(head, title := document.create_element("title"))
    if title:
        mutations.set_text(title, to_string(value))


attribute(DOCUMENT, Document, "documentElement", lambda document: document.find("html") or NULL)
attribute(DOCUMENT, Document, "head", lambda document: document.find("head") or NULL)
attribute(DOCUMENT, Document, "body", lambda document: document.find("body") or NULL)
attribute(DOCUMENT, Document, "activeElement", lambda document: document.focused or document.find("body") or NULL)
attribute(DOCUMENT, Document, "readyState", lambda document: document.ready_state)
attribute(DOCUMENT, Document, "currentScript", lambda document: document.current_script or NULL)
attribute(DOCUMENT, Document, "defaultView", lambda document: document.host.window)
attribute(DOCUMENT, Document, "compatMode", lambda document: "BackCompat" if document.in_quirks_mode else "CSS1Compat")
attribute(DOCUMENT, Document, "hidden", lambda document: False)
attribute(DOCUMENT, Document, "visibilityState", lambda document: "visible")
accessor(DOCUMENT, Document, "title", _title, _set_title)
same_object_attribute(DOCUMENT, Document, "forms", lambda root: descendants_where(root, lambda e: e.name == "form"))
same_object_attribute(DOCUMENT, Document, "images", lambda root: descendants_where(root, lambda e: e.name == "img"))
declare_event_handlers(DOCUMENT.prototype, Document, *HANDLED_EVENTS, "readystatechange", "visibilitychange")

operation(Document, "createTextNode", DOCUMENT)(lambda document, data: document.create_text(to_string(data)))
operation(Document, "createComment", DOCUMENT)(lambda document, data: document.create_comment(to_string(data)))
operation(Document, "createDocumentFragment", DOCUMENT)(Document.create_fragment)
operation(Document, "importNode", DOCUMENT)(lambda document, node, deep=None: import_node(argument(node, Node), deep))


@operation(Document, "createElement", DOCUMENT)
def create_element(document: Document, value: Value) -> Value:
    if not re.fullmatch(TAG_NAME, name := to_string(value)):
        raise DomError("InvalidCharacterError", f"The tag name provided ('{name}') is not a valid name.")
    return document.construct_custom_element(name.lower()) or document.create_element(name.lower())


@operation(Document, "createElementNS", DOCUMENT)
def create_element_ns(document: Document, namespace: Value, value: Value) -> Value:
    uri, name = to_string(namespace), to_string(value)
    if uri == NAMESPACES["html"] and name.islower():
        return create_element(document, name)
    if uri != NAMESPACES["math" if name in MATHML else "svg"] or not name.isalnum():
        raise not_modelled(f"document.createElementNS('{uri}', '{name}')")
    return document.create_element(name, is_html=False)


@operation(Document, "createEvent", DOCUMENT)
def create_event(document: Document, value: Value) -> Value:
    realm, name = document.realm, to_string(value)
    if name.lower() == "customevent":
        event: Event = CustomEvent(realm, realm.intrinsic(CUSTOM_EVENT.prototype), "")
        event.fields["detail"] = NULL
    elif interface := CREATABLE_EVENTS.get(name.lower()):
        event = new_event(document, interface, "", bubbles=False, cancelable=False)
        event.fields["view"] = NULL
    else:
        raise not_modelled(f"document.createEvent('{name}')")
    event.is_initialized = event.is_trusted = event.composed = False
    return event


@operation(Document, "getElementsByName", DOCUMENT)
def get_elements_by_name(document: Document, value: Value) -> Value:
    name = to_string(value)
    return LiveList(
        NODE_LIST,
        document,
        lambda: [each for each in document.descendant_elements() if each.attributes.get("name") == name],
    )


@operation(Document, "write", DOCUMENT)
def write(document: Document, *values: Value) -> None:
    """Writes into the page while it is being parsed. Later it would replace the page, which is not modelled."""
    text = to_text("".join(map(to_string, values)))
    if document.write_to_parser is None or document.current_script is None:
        raise not_modelled("document.open()")
    document.write_to_parser(text)


operation(Document, "writeln", DOCUMENT)(lambda document, *values: write(document, *values, "\n"))
