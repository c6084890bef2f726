"""The tree, and reading it: https://dom.spec.whatwg.org/#nodes. Only `mutations` changes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, ClassVar

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.costs import VISIT_COST
from whatlogs.engine.core.values import MISSING, Missing, array_index
from whatlogs.hosts.browser.dom.properties import DynamicProperties
from whatlogs.hosts.web.targets import EventTarget, Listener
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom import activation, serialisation
    from whatlogs.hosts.browser.dom.css.declarations import Block
    from whatlogs.hosts.browser.dom.document import Document
    from whatlogs.hosts.browser.dom.images import ImageRequest
    from whatlogs.hosts.browser.dom.mutation_records import Registration
    from whatlogs.hosts.web.event import Event
else:
    activation = lazy_module("hosts.browser.dom.activation")
    serialisation = lazy_module("hosts.browser.dom.serialisation")

SIBLINGS_PER_UNIT = 8


class Approximate(str):
    """CSS text that Chromium may spell differently. A puzzle can set it, but not read it back."""


def exact(text: str) -> str:
    if isinstance(text, Approximate):
        raise not_modelled(f'style="{text}"')
    return text


class Node(EventTarget):
    is_node = True
    node_type: ClassVar[int]
    node_name: str
    parent: Node | None = None
    is_connected = False
    is_template_content = False  # or a clone of it: custom elements under it are not upgraded

    def __init__(self, prototype: JSObject | None, document: Document) -> None:
        super().__init__(prototype)
        self.document = document
        self.children: list[Node] = []
        self.registrations: tuple[Registration, ...] = ()

    @cached_property
    def _parts(self) -> dict[str, JSObject]:
        return {}

    def same_object(self, name: str, make: Callable[[], JSObject]) -> JSObject:
        """https://webidl.spec.whatwg.org/#SameObject"""
        if name not in self._parts:
            self._parts[name] = make()
        return self._parts[name]

    def get_the_parent(self, event: Event) -> EventTarget | None:
        return self.parent

    def begin_activation(self, event: Event) -> Callable[[], None] | None:
        if event.type != "click":
            return None
        self.document.was_clicked = True
        return activation.begin_activation(self, event)

    def add_listener(self, listener: Listener) -> None:
        super().add_listener(listener)
        self.document.notice_listener(self, listener.type)

    def inclusive_ancestors(self) -> Iterator[Node]:
        node: Node | None = self
        while node:
            self.document.realm.spend(VISIT_COST)
            yield node
            node = node.parent

    def lineage(self) -> Iterator[Element]:
        """The elements among the inclusive ancestors."""
        return (node for node in self.inclusive_ancestors() if isinstance(node, Element))

    def inclusive_descendants(self) -> Iterator[Node]:
        stack: list[Node] = [self]
        while stack:
            self.document.realm.spend(VISIT_COST)
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    def descendant_elements(self, *names: str) -> Iterator[Element]:
        for node in self.inclusive_descendants():
            if isinstance(node, Element) and node is not self and (not names or node.name in names):
                yield node

    def child_elements(self) -> list[Element]:
        self.document.realm.spend(len(self.children) // SIBLINGS_PER_UNIT)
        return [child for child in self.children if isinstance(child, Element)]

    def root(self) -> Node:
        return self.document if self.is_connected else list(self.inclusive_ancestors())[-1]

    def contains(self, other: Node) -> bool:
        return other is self or (bool(self.children) and self in other.inclusive_ancestors())

    def index(self) -> int:
        if not self.parent:
            return 0
        siblings = self.parent.children
        if siblings[-1] is self:
            return len(siblings) - 1
        index = siblings.index(self)
        self.document.realm.spend(index // SIBLINGS_PER_UNIT)
        return index

    def siblings(self, step: int) -> Iterator[Node]:
        """Nearest first: the following ones for 1, the preceding ones for -1."""
        index = self.index() + step
        while self.parent and 0 <= index < len(self.parent.children):
            yield self.parent.children[index]
            index += step

    def element_siblings(self, step: int) -> Iterator[Element]:
        return (node for node in self.siblings(step) if isinstance(node, Element))

    @property
    def next_sibling(self) -> Node | None:
        return next(self.siblings(1), None)

    @property
    def previous_sibling(self) -> Node | None:
        return next(self.siblings(-1), None)

    def text(self) -> str:
        return "".join(node.data for node in self.inclusive_descendants() if isinstance(node, Text))

    def trace_name(self) -> str:
        return self.node_name

    def console_text(self) -> str:
        return self.node_name


class CharacterData(Node):
    def __init__(self, prototype: JSObject, document: Document, data: str) -> None:
        super().__init__(prototype, document)
        self.data = data

    def text(self) -> str:
        return self.data


class Text(CharacterData):
    node_type, node_name = 3, "#text"

    def console_text(self) -> str:
        return f'"{self.data}"'


class Comment(CharacterData):
    node_type, node_name = 8, "#comment"

    def console_text(self) -> str:
        return f"<!--{self.data}-->"


class DocumentType(Node):
    node_type, node_name = 10, "html"

    def console_text(self) -> str:
        return "<!DOCTYPE html>"


class Fragment(Node):
    node_type, node_name = 11, "#document-fragment"


class Element(Node):
    node_type = 1
    style: Block | None = None  # the style attribute, once it has been parsed
    content: Fragment | None = None  # of a template
    request: ImageRequest | None = None  # of an image
    click_in_progress = False
    already_started = False  # of a script
    dirty_value: str | None = None  # of a form control: these two override its attributes once they are set
    dirty_checkedness: bool | None = None  # or an option's selectedness

    def __init__(self, prototype: JSObject, document: Document, name: str, *, is_html: bool) -> None:
        super().__init__(prototype, document)
        self.name = name
        self.is_html = is_html
        self.node_name = name.upper() if is_html else name
        self.attributes: dict[str, str] = {}

    @property
    def id(self) -> str:
        return self.attributes.get("id", "")

    @property
    def classes(self) -> list[str]:
        return list(dict.fromkeys(self.attributes.get("class", "").split()))

    @property
    def is_indexed(self) -> bool:
        """Whether it may be a global or a style sheet. Those are listed, to save searching the tree each time."""
        return "id" in self.attributes or self.name in ("form", "img", "link", "style")

    def is_named(self, name: str) -> bool:
        return bool(name) and name in (self.id, self.attributes.get("name"))

    def closest(self, name: str) -> Element | None:
        return next((element for element in self.lineage() if element.name == name), None)

    def trace_name(self) -> str:
        return f"#{self.id}" if self.id else ".".join([self.name, *self.classes[:1]])

    def console_text(self) -> str:
        return serialisation.preview(self)


class Form(Element, DynamicProperties):
    """Its controls are its properties, by name."""

    def dynamic_value(self, key: str) -> Value | Missing:
        named = [
            each for each in self.descendant_elements("input", "button", "select", "textarea") if each.is_named(key)
        ]
        if len(named) > 1 or key.isdigit():
            raise not_modelled(f"form['{key}']")
        return named[0] if named else MISSING


class Select(Element, DynamicProperties):
    """Its options are its properties, by index."""

    def dynamic_value(self, key: str) -> Value | Missing:
        if (index := array_index(key)) is None:
            return MISSING
        return next(islice(self.descendant_elements("option"), index, None), MISSING)

    def dynamic_keys(self) -> list[str]:
        return [str(index) for index, _ in enumerate(self.descendant_elements("option"))]
