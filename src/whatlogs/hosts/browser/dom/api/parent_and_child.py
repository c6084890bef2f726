"""The mixins that several kinds of node share: https://dom.spec.whatwg.org/#interface-parentnode"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import UNSCOPABLES, Arguments
from whatlogs.hosts.browser.dom import hints, mutations
from whatlogs.hosts.browser.dom.bindings import operation, same_object_attribute
from whatlogs.hosts.browser.dom.css import selectors
from whatlogs.hosts.browser.dom.interfaces import CHARACTER_DATA, DOCUMENT, ELEMENT, FRAGMENT
from whatlogs.hosts.browser.dom.lists import HTML_COLLECTION, Collection, descendants_where, static_list
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.web.idl import attribute

PARENTS = (DOCUMENT, ELEMENT, FRAGMENT)
CHILDREN = (CHARACTER_DATA, ELEMENT)
# In `onclick="remove()"`, these methods must not hide the page's own functions of the same name.
UNSCOPABLE = ("after", "append", "before", "prepend", "remove", "replaceChildren", "replaceWith", "slot")


for _parent in PARENTS:
    same_object_attribute(
        _parent, Node, "children", lambda node: Collection(HTML_COLLECTION, node, node.child_elements)
    )
    attribute(_parent, Node, "firstElementChild", lambda node: next(iter(node.child_elements()), NULL))
    attribute(_parent, Node, "lastElementChild", lambda node: next(reversed(node.child_elements()), NULL))
    attribute(_parent, Node, "childElementCount", lambda node: float(len(node.child_elements())))
    _parent.prototype.members[UNSCOPABLES] = lambda realm, _: DataProperty(
        JSObject(None, dict.fromkeys(UNSCOPABLE, True)), writable=False
    )
for _child in CHILDREN:
    attribute(_child, Node, "previousElementSibling", lambda node: next(node.element_siblings(-1), NULL))
    attribute(_child, Node, "nextElementSibling", lambda node: next(node.element_siblings(1), NULL))


def _as_one_node(context: Node, values: Arguments) -> Node:
    """https://dom.spec.whatwg.org/#converting-nodes-into-a-node"""
    document = context.document
    nodes = [value if isinstance(value, Node) else document.create_text(to_string(value)) for value in values]
    if len(nodes) == 1:
        return nodes[0]
    fragment = document.create_fragment()
    for node in nodes:
        mutations.insert(fragment, node)
    return fragment


def first_child(node: Node) -> Node | None:
    return node.children[0] if node.children else None


def _sibling_outside(node: Node, step: int, values: Arguments) -> Node | None:
    return next((sibling for sibling in node.siblings(step) if sibling not in values), None)


@operation(Node, "append", *PARENTS)
def append(parent: Node, *values: Value) -> None:
    mutations.insert(parent, _as_one_node(parent, values))


@operation(Node, "prepend", *PARENTS)
def prepend(parent: Node, *values: Value) -> None:
    mutations.insert(parent, _as_one_node(parent, values), first_child(parent))


@operation(Node, "replaceChildren", *PARENTS)
def replace_children(parent: Node, *values: Value) -> None:
    node = _as_one_node(parent, values)
    mutations.ensure_validity(parent, node)
    mutations.replace_all(parent, node)


@operation(Node, "before", *CHILDREN)
def before(child: Node, *values: Value) -> None:
    if parent := child.parent:
        previous = _sibling_outside(child, -1, values)
        mutations.insert(
            parent, _as_one_node(child, values), previous.next_sibling if previous else first_child(parent)
        )


@operation(Node, "after", *CHILDREN)
def after(child: Node, *values: Value) -> None:
    if parent := child.parent:
        following = _sibling_outside(child, 1, values)
        mutations.insert(parent, _as_one_node(child, values), following)


@operation(Node, "replaceWith", *CHILDREN)
def replace_with(child: Node, *values: Value) -> None:
    if parent := child.parent:
        following, node = _sibling_outside(child, 1, values), _as_one_node(child, values)
        if child.parent is parent:
            mutations.replace(parent, child, node)
        else:
            mutations.insert(parent, node, following)


operation(Node, "remove", *CHILDREN)(mutations.remove)


def _select(root: Node, selector: Value) -> Iterator[Element]:
    text = to_string(selector)
    return _hint_if_empty(root, text, selectors.select(root, text))


def _hint_if_empty(root: Node, selector: str, elements: Iterator[Element]) -> Iterator[Element]:
    if first := next(elements, None):
        yield first
        yield from elements
    else:
        hints.suggest_a_page(root, selector)


def collect(root: Node, selector: str, test: Callable[[Element], bool]) -> Collection:
    collection = descendants_where(root, test)
    if not collection.items():
        hints.suggest_a_page(root, selector)
    return collection


operation(Node, "querySelector", *PARENTS)(lambda root, selector: next(_select(root, selector), NULL))
operation(Node, "querySelectorAll", *PARENTS)(lambda root, selector: static_list(root, list(_select(root, selector))))


@operation(Node, "getElementById", DOCUMENT, FRAGMENT)
def get_element_by_id(root: Node, value: Value) -> Value:
    wanted = to_string(value)
    found = (each for each in root.descendant_elements() if wanted and each.id == wanted)
    return next(_hint_if_empty(root, f"#{wanted}", found), NULL)


@operation(Node, "getElementsByTagName", DOCUMENT, ELEMENT)
def get_elements_by_tag_name(root: Node, value: Value) -> Value:
    name = to_string(value)
    return collect(root, name, lambda each: name in ("*", each.name) or name.lower() == each.name)


@operation(Node, "getElementsByClassName", DOCUMENT, ELEMENT)
def get_elements_by_class_name(root: Node, value: Value) -> Value:
    names = to_string(value).split()
    fold_case = root.document.fold_case
    wanted = set(map(fold_case, names))
    return collect(
        root, ".".join(["", *names]), lambda each: bool(names) and wanted <= set(map(fold_case, each.classes))
    )
