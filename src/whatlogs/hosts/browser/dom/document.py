"""The page's one document: it makes nodes, and holds what they share."""

from __future__ import annotations

from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase
from typing import TYPE_CHECKING

from whatlogs.engine.core import Blueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.costs import NEW_NODE_COST
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.events import PageChanged
from whatlogs.hosts.browser.api.protocol import Browser, browser_of
from whatlogs.hosts.browser.dom import interfaces
from whatlogs.hosts.browser.dom.lists import HTML_COLLECTION, Collection
from whatlogs.hosts.browser.dom.mutation_records import PendingObservers
from whatlogs.hosts.browser.dom.nodes import Comment, DocumentType, Element, Form, Fragment, Node, Select, Text
from whatlogs.hosts.browser.dom.properties import DynamicProperties
from whatlogs.hosts.browser.dom.tags import LOADS_A_RESOURCE
from whatlogs.hosts.browser.dom.unfired_events import UnfiredEvents
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.custom_elements import Registry
    from whatlogs.hosts.browser.dom.focus import FocusFixup
    from whatlogs.hosts.web.event import Event

LONGEST_CHANGE = 80
ASCII_LOWER_CASE = str.maketrans(ascii_uppercase, ascii_lowercase)
ELEMENT_KINDS: dict[str, type[Element]] = {"form": Form, "select": Select}


class Document(Node, DynamicProperties):
    node_type, node_name = 9, "#document"
    is_connected = True
    ready_state = "complete"
    focused: Element | None = None
    focus_fixup: FocusFixup | None = None  # once something has had the focus
    custom_elements: Registry | None = None  # once the puzzle has touched `customElements`
    current_script: Element | None = None
    write_to_parser: Callable[[str], None] | None = None  # while the page is being parsed
    version = 0  # goes up with every change to any node
    styled_version = -1
    element_index: list[Element] | None = None
    visible_changes = 0
    in_quirks_mode = was_clicked = has_external_script = observes_sizes = False
    unloaded_scripts: tuple[Element, ...] = ()  # with a `src` whose file does not run
    scripts_in_flight = 0  # async or inserted ones, whose files have not come yet
    after_scripts: Callable[[], None] | None = None  # goes on loading the page once they have run

    def __init__(self, realm: Realm, prototype: JSObject | None) -> None:
        super().__init__(prototype, self)
        self.realm: Realm = realm
        self.host: Browser = browser_of(realm)
        self.pending_observers: PendingObservers = PendingObservers(self.host)
        self.unfired_events: UnfiredEvents = UnfiredEvents()
        self.named_elements: dict[Element, None] = {}  # candidates for `document.<name>`
        self.has_markup: bool = self.host.puzzle.is_page or self.host.puzzle.page is not None
        self.host.window.expose_named_objects(self._named_object)
        if not self.has_markup:
            self._build_an_empty_page()

    def _build_an_empty_page(self) -> None:
        html = self.create_element("html")
        self.children = [self.create_doctype(), html]
        html.children = [self.create_element("head"), self.create_element("body")]
        for parent in (self, html):
            for child in parent.children:
                child.parent, child.is_connected = parent, True

    def indexed_elements(self) -> list[Element]:
        if self.element_index is None:
            self.element_index = [element for element in self.descendant_elements() if element.is_indexed]
        return self.element_index

    def _named_object(self, name: str) -> Value:
        candidates = self.indexed_elements()
        self.realm.spend(len(candidates))
        found = [
            each for each in candidates if each.id == name or (each.name in ("form", "img") and each.is_named(name))
        ]
        if name and found:
            return found[0] if len(found) == 1 else Collection(HTML_COLLECTION, self, lambda: found)
        if not self.has_external_script:
            return None
        return Unknown(name, printable=False)  # that script may have defined it, as anything

    def dynamic_value(self, key: str) -> Value | Missing:
        """https://html.spec.whatwg.org/multipage/dom.html#dom-document-nameditem"""
        self.realm.spend(len(self.named_elements))
        found = [each for each in self.named_elements if each.is_connected and key in _names_on_document(each)]
        if len(found) > 1 or any(each.name == "iframe" for each in found):
            raise not_modelled(f"document.{key}")
        return found[0] if found else MISSING

    def get_the_parent(self, event: Event) -> EventTarget | None:
        return None if event.type == "load" else self.host.window

    def trace_name(self) -> str:
        return "document"

    def update_style(self) -> None:
        """Notes that Chromium has worked out styles early, as it does when a puzzle measures something."""
        self.styled_version = self.version

    def fold_case(self, name: str) -> str:
        """An id or a class, as selectors compare it."""
        return name.translate(ASCII_LOWER_CASE) if self.in_quirks_mode else name

    def find(self, name: str) -> Element | None:
        return next(self.descendant_elements(name), None)

    def create_element(self, name: str, *, is_html: bool = True) -> Element:
        self.realm.spend(NEW_NODE_COST)
        other = interfaces.HTML_ELEMENT if "-" in name else interfaces.UNKNOWN_ELEMENT
        interface = interfaces.OF_TAG.get(name, other) if is_html else interfaces.of_foreign_tag(name)
        kind = ELEMENT_KINDS.get(name, Element)
        element = kind(self.realm.intrinsic(interface.prototype), self, name, is_html=is_html)
        if name == "template":
            element.content = self.create_fragment()
            element.content.is_template_content = True
        return element

    def construct_custom_element(self, name: str) -> Element | None:
        registry = self.custom_elements
        return registry.create(name) if registry else None

    def create_text(self, data: str) -> Text:
        self.realm.spend(NEW_NODE_COST)
        return Text(self.realm.intrinsic(interfaces.TEXT.prototype), self, data)

    def create_comment(self, data: str) -> Comment:
        self.realm.spend(NEW_NODE_COST)
        return Comment(self.realm.intrinsic(interfaces.COMMENT.prototype), self, data)

    def create_fragment(self) -> Fragment:
        return Fragment(self.realm.intrinsic(interfaces.FRAGMENT.prototype), self)

    def create_doctype(self) -> DocumentType:
        return DocumentType(self.realm.intrinsic(interfaces.DOCUMENT_TYPE.prototype), self)

    def notice_listener(self, node: Node, event_type: str) -> None:
        loads = isinstance(node, Element) and node.name in LOADS_A_RESOURCE and node.name != "img"
        loads &= not (isinstance(node, Element) and node.name == "script") or node in self.unloaded_scripts
        if loads and event_type in ("load", "error"):
            raise not_modelled(f"{node.trace_name()}.on{event_type}")
        self.unfired_events.notice_listener(node, event_type)
        if event_type == "click":
            self.host.window.click_listeners.setdefault(node, self.realm.world.site)
        elif isinstance(node, Element) and node.request:
            node.request.start_if_listened_to()

    def show_change(self, change: str) -> None:
        """Traces a visible change to the page, and asks for a paint."""
        if self.realm.tracer.enabled:
            change = " ".join(change[: LONGEST_CHANGE * 2].split())
            self.realm.tracer.emit(
                PageChanged(change if len(change) <= LONGEST_CHANGE else f"{change[:LONGEST_CHANGE]}…")
            )
        self.visible_changes += 1
        self.host.frames.request_paint()
        if self.observes_sizes:
            self.host.frames.request_frame()


def _names_on_document(element: Element) -> tuple[str, ...]:
    name = element.attributes.get("name")
    if not name:
        return ()
    return (name, element.id) if element.id and element.name in ("img", "object") else (name,)


THE_DOCUMENT = Blueprint("document", parent=interfaces.HTML_DOCUMENT.prototype, allocate=Document)


def document_of(realm: Realm) -> Document:
    document = realm.intrinsic(THE_DOCUMENT)
    assert isinstance(document, Document)
    return document
