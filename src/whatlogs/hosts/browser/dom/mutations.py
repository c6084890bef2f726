"""Every change to a tree, with what follows from it: https://dom.spec.whatwg.org/#mutation-algorithms"""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.engine.core.costs import MUTATION_COST
from whatlogs.hosts.browser.dom import focus, images, inline_handlers, scripts
from whatlogs.hosts.browser.dom.bindings import DomError
from whatlogs.hosts.browser.dom.mutation_records import Mutation
from whatlogs.hosts.browser.dom.nodes import CharacterData, Comment, DocumentType, Element, Fragment, Node
from whatlogs.hosts.browser.dom.tags import NEVER_RENDERED
from whatlogs.model.notices import not_modelled

NAMED_ON_DOCUMENT = ("embed", "form", "iframe", "img", "object")
VISIBLE_ATTRIBUTES = {"checked", "class", "disabled", "height", "hidden", "open", "placeholder", "src", "style"}
VISIBLE_ATTRIBUTES |= {"type", "value", "width"}


def ensure_validity(parent: Node, node: Node) -> None:
    """https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity"""
    if isinstance(parent, CharacterData | DocumentType):
        raise DomError("HierarchyRequestError", "This node type does not support this method.")
    if node.contains(parent):
        raise DomError("HierarchyRequestError", "The new child element contains the parent.")
    if parent is parent.document and isinstance(node, Element) and parent.child_elements():
        raise DomError("HierarchyRequestError", "Only one element on document allowed.")
    if parent is parent.document or node is node.document or isinstance(node, DocumentType):
        raise not_modelled(f"{parent.trace_name()}.append({node.trace_name()})")


def insert(parent: Node, node: Node, before: Node | None = None) -> None:
    ensure_validity(parent, node)
    before = node.next_sibling if before is node else before
    nodes = _take(node)
    if before and before.parent is not parent:  # a `blur` listener has moved it
        raise not_modelled(f"{parent.trace_name()}.insertBefore()")
    _splice(parent, before.index() if before else len(parent.children), 0, nodes)


def remove(node: Node) -> None:
    focus.before_removal([node])
    if node.parent:
        _splice(node.parent, node.index(), 1, ())


def replace(parent: Node, old: Node, node: Node) -> None:
    ensure_validity(parent, node)
    before = old.next_sibling
    nodes = _take(node)
    focus.before_removal([old])
    if old.parent is parent:
        _splice(parent, old.index(), 1, nodes)
    else:
        _splice(parent, before.index() if before else len(parent.children), 0, nodes)


def replace_all(parent: Node, node: Node | None) -> None:
    nodes = _take(node) if node else []
    focus.before_removal(parent.children)
    _splice(parent, 0, len(parent.children), nodes)


def set_text(parent: Node, text: str) -> None:
    replace_all(parent, parent.document.create_text(text) if text else None)


def upgrade_new(root: Node) -> None:
    """Upgrades the custom elements among nodes that were just parsed or cloned."""
    if registry := root.document.custom_elements:
        registry.upgrade_all(root)


def append_parsed(parent: Node, node: Node) -> None:
    """Adds a node for the parser, which does not change the screen and runs its scripts itself."""
    previous = parent.children[-1] if parent.children else None
    parent.children.append(node)
    _attach(node, parent)
    _record(Mutation("childList", parent, added=[node], previous=previous))


def _take(node: Node) -> list[Node]:
    """The nodes that inserting `node` adds, taken out of where they were."""
    if not isinstance(node, Fragment):
        remove(node)
        return [node]
    nodes = node.children.copy()
    replace_all(node, None)
    return nodes


def _splice(parent: Node, start: int, count: int, added: Sequence[Node]) -> None:
    children = parent.children
    removed = children[start : start + count]
    if not added and not removed:
        return
    previous = children[start - 1] if start else None
    following = children[start + count] if start + count < len(children) else None
    children[start : start + count] = added
    for node in removed:
        parent.document.pending_observers.follow_removed_node(node, parent)
        _attach(node, None)
    for node in added:
        _attach(node, parent)
    _record(Mutation("childList", parent, added=added, removed=removed, previous=previous, next=following))
    if parent.is_connected:
        if any(map(_can_be_seen, (*added, *removed))) and _can_be_seen(parent):
            parent.document.show_change(_describe(parent, added, removed))
        for node in [parent, *(each for root in added for each in root.inclusive_descendants())]:
            if isinstance(node, Element) and node.name == "script":
                scripts.run_inserted(node)


def _attach(node: Node, parent: Node | None) -> None:
    node.parent = parent
    is_connected = parent is not None and parent.is_connected
    if node.is_connected != is_connected:
        for descendant in node.inclusive_descendants():
            descendant.is_connected = is_connected
            if isinstance(descendant, Element) and descendant.is_indexed:
                node.document.element_index = None
        if registry := node.document.custom_elements:
            registry.connection_changed(node)


def _can_be_seen(node: Node) -> bool:
    if isinstance(node, Element):
        return node.name not in NEVER_RENDERED or node.name in ("head", "style")
    return not isinstance(node, Comment)


def _describe(parent: Node, added: Sequence[Node], removed: Sequence[Node]) -> str:
    def listed(nodes: Sequence[Node]) -> str:
        names = [node.console_text() if isinstance(node, CharacterData) else node.trace_name() for node in nodes[:3]]
        return ", ".join(names) + (", …" if len(nodes) > len(names) else "")

    sign = "-" if not added else "=" if removed and len(added) == len(parent.children) else "+"
    return f"{parent.trace_name()} {sign} {listed(added or removed)}"


def set_data(node: CharacterData, data: str) -> None:
    old, node.data = node.data, data
    _record(Mutation("characterData", node, old_value=old))
    if node.is_connected and node.parent and data != old and _can_be_seen(node) and _can_be_seen(node.parent):
        node.document.show_change(f"{node.parent.trace_name()} = {node.console_text()}")


def set_attribute(element: Element, name: str, value: str | None, change: str = "") -> None:
    """Sets an attribute, or removes it for None. `change` is the trace's wording, after the element's name."""
    old = element.attributes.get(name)
    if value is None and old is None:
        return
    subject = element.trace_name()
    if value is None:
        del element.attributes[name]
    else:
        element.attributes[name] = value
    _record(Mutation("attributes", element, name, old))
    attribute_changed(element, name)
    if registry := element.document.custom_elements:
        registry.attribute_changed(element, name, old)
    if element.is_connected and value != old and name in VISIBLE_ATTRIBUTES and _can_be_seen(element):
        element.document.show_change(subject + (change or (f" - [{name}]" if value is None else f'[{name}="{value}"]')))
    if element.name == "script" and name == "src":
        scripts.run_inserted(element)
    elif name == "tabindex" and element.document.focused is element and not focus.is_focusable(element):
        focus.after_losing_tabindex(element)


def attribute_changed(element: Element, name: str) -> None:
    if name == "style":
        element.style = None
    elif name == "id" and element.is_connected:
        element.document.element_index = None
    elif name == "name" and element.name in NAMED_ON_DOCUMENT:
        element.document.named_elements[element] = None
    elif name.startswith("on"):
        inline_handlers.update(element, name)
    elif name == "src" and element.name == "img":
        images.update(element)


def _record(mutation: Mutation) -> None:
    document = mutation.target.document
    document.realm.spend(MUTATION_COST)
    document.version += 1
    document.unfired_events.notice_change(mutation.target, mutation.attribute, mutation.added)
    document.pending_observers.record(mutation)
