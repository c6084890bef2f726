"""The members of Node, and of the nodes that hold text: https://dom.spec.whatwg.org/#interface-node"""

from __future__ import annotations

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import check_string_size, is_nullish, to_boolean, to_string
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.bindings import (
    DomError,
    accessor,
    argument,
    null_as_empty,
    operation,
    same_object_attribute,
)
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.dom.interfaces import CHARACTER_DATA, COMMENT, FRAGMENT, NODE, TEXT
from whatlogs.hosts.browser.dom.lists import NODE_LIST, LiveList
from whatlogs.hosts.browser.dom.markup import create_with_attributes
from whatlogs.hosts.browser.dom.nodes import CharacterData, Comment, Element, Fragment, Node, Text
from whatlogs.hosts.web.idl import attribute, constructor
from whatlogs.model.notices import not_modelled

KINDS: dict[str, type[Node]] = {"ELEMENT": Element, "TEXT": Text, "COMMENT": Comment, "DOCUMENT_FRAGMENT": Fragment}
for _name, _kind in KINDS.items():
    for _holder in (NODE, NODE.prototype):
        _holder.constant(f"{_name}_NODE", float(_kind.node_type))


def _set_text_content(node: Node, value: Value) -> None:
    text = "" if is_nullish(value) else to_string(value)
    if isinstance(node, CharacterData):
        mutations.set_data(node, text)
    elif isinstance(node, Element | Fragment):
        mutations.set_text(node, text)


attribute(NODE, Node, "nodeType", lambda node: float(node.node_type))
attribute(NODE, Node, "nodeName", lambda node: node.node_name)
attribute(NODE, Node, "isConnected", lambda node: node.is_connected)
attribute(NODE, Node, "ownerDocument", lambda node: NULL if node is node.document else node.document)
attribute(NODE, Node, "parentNode", lambda node: node.parent or NULL)
attribute(NODE, Node, "parentElement", lambda node: node.parent if isinstance(node.parent, Element) else NULL)
attribute(NODE, Node, "firstChild", lambda node: node.children[0] if node.children else NULL)
attribute(NODE, Node, "lastChild", lambda node: node.children[-1] if node.children else NULL)
attribute(NODE, Node, "previousSibling", lambda node: node.previous_sibling or NULL)
attribute(NODE, Node, "nextSibling", lambda node: node.next_sibling or NULL)
same_object_attribute(NODE, Node, "childNodes", lambda node: LiveList(NODE_LIST, node, lambda: node.children))
accessor(
    NODE,
    Node,
    "nodeValue",
    lambda node: node.data if isinstance(node, CharacterData) else NULL,
    lambda node, value: _set_text_content(node, value) if isinstance(node, CharacterData) else None,
)
accessor(
    NODE,
    Node,
    "textContent",
    lambda node: node.text() if isinstance(node, CharacterData | Element | Fragment) else NULL,
    _set_text_content,
)
operation(Node, "hasChildNodes", NODE)(lambda node: bool(node.children))
operation(Node, "getRootNode", NODE)(lambda node: node.root())
operation(Node, "isSameNode", NODE)(lambda node, other: node is other)
operation(Node, "contains", NODE)(lambda node, other: not is_nullish(other) and node.contains(argument(other, Node)))


def _child(parent: Node, child: Node, role: str) -> Node:
    if child.parent is not parent:
        raise DomError("NotFoundError", f"The node {role} is not a child of this node.")
    return child


@operation(Node, "appendChild", NODE)
def append_child(parent: Node, node: Value) -> Value:
    return insert_before(parent, node, NULL)


@operation(Node, "insertBefore", NODE)
def insert_before(parent: Node, value: Value, child: Value) -> Value:
    node, role = argument(value, Node), "before which the new node is to be inserted"
    mutations.insert(parent, node, None if is_nullish(child) else _child(parent, argument(child, Node, 2), role))
    return node


@operation(Node, "removeChild", NODE)
def remove_child(parent: Node, child: Value) -> Value:
    mutations.remove(_child(parent, argument(child, Node), "to be removed"))
    return child


@operation(Node, "replaceChild", NODE)
def replace_child(parent: Node, value: Value, child: Value) -> Value:
    node = argument(value, Node)
    mutations.replace(parent, _child(parent, argument(child, Node, 2), "to be replaced"), node)
    return child


@operation(Node, "cloneNode", NODE)
def clone_node(node: Node, deep: Value = None) -> Node:
    if not node.root().is_template_content:
        return import_node(node, deep)
    copy = _copy(node, deep)
    copy.is_template_content = True
    return copy


def import_node(node: Node, deep: Value) -> Node:
    mutations.upgrade_new(copy := _copy(node, deep))
    return copy


def _copy(node: Node, deep: Value) -> Node:
    copy = _shallow_copy(node)
    if to_boolean(deep):
        source, target = (each.content or each if isinstance(each, Element) else each for each in (node, copy))
        for child in source.children:
            mutations.append_parsed(target, _copy(child, True))
    return copy


def _shallow_copy(node: Node) -> Node:
    document = node.document
    match node:
        case Element():
            copy = create_with_attributes(document, node.name, node.attributes, is_html=node.is_html)
            copy.already_started = node.already_started
            if node.name in ("input", "textarea"):
                copy.dirty_value, copy.dirty_checkedness = node.dirty_value, node.dirty_checkedness
            return copy
        case Text():
            return document.create_text(node.data)
        case Comment():
            return document.create_comment(node.data)
        case Fragment():
            return document.create_fragment()
    raise not_modelled(f"{node.trace_name()}.cloneNode()")


accessor(
    CHARACTER_DATA,
    CharacterData,
    "data",
    lambda node: node.data,
    lambda node, value: mutations.set_data(node, null_as_empty(value)),
)
attribute(CHARACTER_DATA, CharacterData, "length", lambda node: float(len(node.data)))


@operation(CharacterData, "appendData", CHARACTER_DATA)
def append_data(node: CharacterData, value: Value) -> None:
    text = to_string(value)
    check_string_size(len(node.data) + len(text))
    mutations.set_data(node, node.data + text)


@constructor(TEXT, length=0)
def construct_text(realm: Realm, new_target: JSObject, data: Value = None) -> Value:
    return document_of(realm).create_text("" if data is None else to_string(data))


@constructor(COMMENT, length=0)
def construct_comment(realm: Realm, new_target: JSObject, data: Value = None) -> Value:
    return document_of(realm).create_comment("" if data is None else to_string(data))


@constructor(FRAGMENT, length=0)
def construct_fragment(realm: Realm, new_target: JSObject) -> Value:
    return document_of(realm).create_fragment()
