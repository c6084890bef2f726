"""Custom elements: https://html.spec.whatwg.org/multipage/custom-elements.html

A change to the tree only queues an element's callbacks. They run just before the method that made it returns.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from whatlogs.engine.core import NULL, JSObject, Promise, Realm, Throw, Value
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.dom.document import Document, document_of
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules.dom import DomRule


@dataclass
class Definition:
    name: str
    constructor: JSObject
    callbacks: dict[str, JSObject]
    observed_attributes: set[str]
    construction_stack: list[Element | None] = field(default_factory=list)  # None once `super()` has taken it


class Registry(JSObject):
    """`customElements`, with the reactions that wait to run."""

    def __init__(self, realm: Realm, prototype: JSObject | None) -> None:
        super().__init__(prototype)
        self.realm = realm
        self.definitions: dict[str, Definition] = {}
        self.promises: dict[str, Promise] = {}  # of `whenDefined`
        self._custom: dict[Element, Definition | None] = {}  # None while it is being upgraded, or if that failed
        self._reactions: dict[Element, deque[Callable[[], object]]] = {}
        self._element_queues: list[tuple[int, list[Element]]] = []  # each with the depth of the stack that opened it
        document_of(realm).custom_elements = self

    def definition_of(self, constructor: Value) -> Definition | None:
        return next((each for each in self.definitions.values() if each.constructor is constructor), None)

    @contextmanager
    def reactions(self) -> Iterator[None]:
        """https://html.spec.whatwg.org/multipage/custom-elements.html#cereactions"""
        queue: list[Element] = []
        self._element_queues.append((self.realm.agent.depth, queue))
        try:
            yield
        finally:
            self._element_queues.pop()
        for element in queue:
            self._invoke_reactions(element)

    def put_first(self, elements: Iterable[Element]) -> None:
        """Lets their reactions to the running call come before those of any other element."""
        if self._element_queues:
            self._element_queues[-1][1].extend(each for each in elements if each in self._reactions)

    def _invoke_reactions(self, element: Element) -> None:
        reactions, tracer = self._reactions[element], self.realm.tracer
        while reactions:
            tracer.next_call_rule = DomRule.ELEMENT_CALLBACKS_RUN_AT_ONCE if self.realm.agent.depth else None
            browser_of(self.realm).loop.run_callback(reactions.popleft())
            tracer.next_call_rule = None

    def _enqueue(self, element: Element, reaction: Callable[[], object]) -> None:
        self._reactions.setdefault(element, deque()).append(reaction)
        if self._element_queues and self._element_queues[-1][0] == self.realm.agent.depth:
            self._element_queues[-1][1].append(element)
        else:  # the parser made the change, or an assignment to `dataset` or `style`
            self._invoke_reactions(element)

    def _enqueue_callback(self, element: Element, name: str, *arguments: Value) -> None:
        definition = self._custom.get(element)
        if definition and (callback := definition.callbacks.get(name)):
            self._enqueue(element, partial(callback.call, element, arguments))

    def attribute_changed(self, element: Element, name: str, old: str | None) -> None:
        if (definition := self._custom.get(element)) and name in definition.observed_attributes:
            values = (NULL if old is None else old, element.attributes.get(name, NULL))
            self._enqueue_callback(element, "attributeChangedCallback", name, *values, NULL)

    def connection_changed(self, root: Node) -> None:
        for element in [each for each in root.inclusive_descendants() if isinstance(each, Element)]:
            if element in self._custom:
                self._enqueue_callback(element, "connectedCallback" if root.is_connected else "disconnectedCallback")
            elif root.is_connected:
                self._try_to_upgrade(element)

    def upgrade_all(self, root: Node) -> None:
        for element in [each for each in root.inclusive_descendants() if isinstance(each, Element)]:
            self._try_to_upgrade(element)

    def _try_to_upgrade(self, element: Element) -> None:
        if "is" in element.attributes and element.attributes["is"] in self.definitions:
            raise not_modelled(f'<{element.name} is="{element.attributes["is"]}">')
        if element.is_html and element not in self._custom and (definition := self.definitions.get(element.name)):
            self._enqueue(element, partial(self._upgrade, element, definition))

    def _upgrade(self, element: Element, definition: Definition) -> None:
        """https://html.spec.whatwg.org/multipage/custom-elements.html#concept-upgrade-an-element"""
        if element in self._custom:
            return
        self._custom[element] = None
        reactions, callbacks = self._reactions[element], definition.callbacks
        if changed := callbacks.get("attributeChangedCallback"):
            observed = [each for each in element.attributes.items() if each[0] in definition.observed_attributes]
            reactions.extend(partial(changed.call, element, (name, NULL, value, NULL)) for name, value in observed)
        if element.is_connected and (connected := callbacks.get("connectedCallback")):
            reactions.append(partial(connected.call, element, ()))
        definition.construction_stack.append(element)
        try:
            made = definition.constructor.construct((), definition.constructor)
        except Throw:
            reactions.clear()
            raise
        finally:
            definition.construction_stack.pop()
        if made is not element:
            raise not_modelled(f"<{element.name}>: constructor() {{ return … }}")
        self._custom[element] = definition

    def element_for_super(self, document: Document, definition: Definition) -> Element:
        """What `super()` gives: the element that is being upgraded, or else a new one."""
        if not definition.construction_stack:
            made = document.create_element(definition.name)
            self._custom[made] = definition
            return made
        element, definition.construction_stack[-1] = definition.construction_stack[-1], None
        if element is None:
            raise not_modelled(f"<{definition.name}>: constructor() {{ new this.constructor() }}")
        return element

    def create(self, name: str) -> Element | None:
        """Constructs an element at once, for `createElement` and the page's parser. None if `name` is not defined."""
        if (definition := self.definitions.get(name)) is None:
            return None
        made: list[JSObject] = []
        constructor = definition.constructor
        browser_of(self.realm).loop.run_callback(lambda: made.append(constructor.construct((), constructor)))
        element = made[0] if made else None
        if not isinstance(element, Element) or element.attributes or element.children or element.parent:
            raise not_modelled(f"<{name}>: HTMLUnknownElement")  # what a constructor that breaks the rules leaves
        return element
