"""NodeList and HTMLCollection, and what they share with DOMTokenList: https://dom.spec.whatwg.org/#old-style-collections"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from whatlogs.engine.core import NULL, ClassBlueprint, Value
from whatlogs.engine.core.conversions import to_string, to_uint32
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import ITERATOR, MISSING, Missing, array_index
from whatlogs.hosts.browser.dom.bindings import operation
from whatlogs.hosts.browser.dom.interfaces import declare
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.browser.dom.properties import DynamicProperties
from whatlogs.hosts.web.idl import attribute
from whatlogs.model.notices import not_modelled

MOST_SHOWN = 100


class LiveList(DynamicProperties):
    """A list that asks `find` for its items again whenever a tree has changed."""

    def __init__(self, interface: ClassBlueprint, owner: Node, find: Callable[[], Sequence[Node | str]]) -> None:
        super().__init__(owner.document.realm.intrinsic(interface.prototype))
        self.interface = interface
        self.owner = owner
        self._find = find
        self._items: Sequence[Node | str] = ()
        self._version = -1

    def items(self) -> Sequence[Node | str]:
        if self._version != self.owner.document.version:
            self._items, self._version = self._find(), self.owner.document.version
        return self._items

    def dynamic_value(self, key: str) -> Value | Missing:
        index = array_index(key)
        return self.items()[index] if index is not None and index < len(self.items()) else MISSING

    def dynamic_keys(self) -> list[str]:
        return list(map(str, range(len(self.items()))))

    def console_text(self) -> str:
        items = self.items()
        shown = [repr(item) if isinstance(item, str) else _description(item) for item in items[:MOST_SHOWN]]
        count = f"({len(items)})" if len(items) > 1 else ""
        return f"{self.interface.name}{count} [{', '.join(shown + ['…'] * (len(items) > MOST_SHOWN))}]"


def _description(node: Node) -> str:
    if not isinstance(node, Element):
        return node.node_name.removeprefix("#")
    return ".".join([node.name + (f"#{node.id}" if node.id else ""), *node.classes])


class Collection(LiveList):
    def dynamic_value(self, key: str) -> Value | Missing:
        if array_index(key) is not None or (self.prototype and self.prototype.has_property(key)):
            return super().dynamic_value(key)
        return self.named(key) or MISSING

    def named(self, name: str) -> Element | None:
        self.owner.document.realm.spend(len(self.items()))
        found = [item for item in self.items() if isinstance(item, Element) and item.is_named(name)]
        if len(found) > 1 and self.interface is FORM_CONTROLS:
            raise not_modelled("RadioNodeList")
        return found[0] if found else None


def declare_list(name: str, *array_methods: str) -> ClassBlueprint:
    interface = declare(name)
    attribute(interface, LiveList, "length", lambda each: float(len(each.items())))

    @operation(LiveList, "item", interface)
    def item(each: LiveList, index: Value) -> Value:
        return each.items()[place] if (place := to_uint32(index)) < len(each.items()) else NULL

    def borrow(method: str) -> None:
        interface.prototype.lazy(method, lambda realm: realm.intrinsic("Array.prototype").get(method))

    for method in array_methods:
        borrow(method)
    interface.prototype.members[ITERATOR] = lambda realm, _: DataProperty(
        realm.intrinsic("Array.prototype").get("values")
    )
    return interface


ITERABLE = ("entries", "keys", "values", "forEach")
NODE_LIST = declare_list("NodeList", *ITERABLE)
HTML_COLLECTION = declare_list("HTMLCollection")
FORM_CONTROLS = declare("HTMLFormControlsCollection", HTML_COLLECTION)
OPTIONS = declare("HTMLOptionsCollection", HTML_COLLECTION)
attribute(OPTIONS, LiveList, "length", lambda each: float(len(each.items())))


@OPTIONS.prototype.setter("length")
def set_length(realm: object, this: Value, length: Value) -> None:
    raise not_modelled("HTMLOptionsCollection.prototype.length")


@operation(Collection, "namedItem", HTML_COLLECTION, FORM_CONTROLS)
def named_item(collection: Collection, name: Value) -> Value:
    return collection.named(to_string(name)) or NULL


def static_list(owner: Node, nodes: Sequence[Node]) -> LiveList:
    return LiveList(NODE_LIST, owner, lambda: nodes)


def descendants_where(root: Node, test: Callable[[Element], bool]) -> Collection:
    return Collection(HTML_COLLECTION, root, lambda: list(filter(test, root.descendant_elements())))
