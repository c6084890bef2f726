"""`web-tree-sitter`. A call into JavaScript is slow, so a whole tree crosses over at once and is rebuilt here."""

from __future__ import annotations

import json
from time import perf_counter as clock
from typing import Any, TypeAlias

import whatlogs_host

from whatlogs.model.records import NamedTuple
from whatlogs.native.shapes import ParseTooSlow

Language: TypeAlias = str

JAVASCRIPT = "javascript"
NAMED, EXTRA, MISSING, HAS_ERROR = 1, 2, 4, 8


def typescript(*, jsx: bool = False) -> Language:
    return "tsx" if jsx else "typescript"


class Point(NamedTuple):
    row: int
    column: int


class Node:
    """The part of `tree_sitter.Node` that the front end uses."""

    __slots__ = ("_children", "_data", "_field", "_flags", "end_byte", "is_named", "parent", "start_byte", "type")

    def __init__(
        self, data: bytes, parent: Node | None, kind: str, field: str | None, flags: int, start: int, end: int
    ) -> None:
        self._data, self._field, self._flags = data, field, flags
        self.parent, self.type, self.start_byte, self.end_byte = parent, kind, start, end
        self.is_named = bool(flags & NAMED)
        self._children: list[Node] = []
        if parent:
            parent._children.append(self)

    @property
    def is_extra(self) -> bool:
        return bool(self._flags & EXTRA)

    @property
    def is_missing(self) -> bool:
        return bool(self._flags & MISSING)

    @property
    def has_error(self) -> bool:
        return bool(self._flags & HAS_ERROR)

    @property
    def is_error(self) -> bool:
        return self.type == "ERROR"

    @property
    def text(self) -> bytes:
        return self._data[self.start_byte : self.end_byte]

    @property
    def end_point(self) -> Point:
        end = self.end_byte
        return Point(self._data.count(b"\n", 0, end), end - self._data.rfind(b"\n", 0, end) - 1)

    @property
    def children(self) -> list[Node]:
        return self._children.copy()

    @property
    def child_count(self) -> int:
        return len(self._children)

    @property
    def named_children(self) -> list[Node]:
        return [child for child in self._children if child.is_named]

    @property
    def named_child_count(self) -> int:
        return len(self.named_children)

    def child(self, index: int) -> Node:
        return self._children[index]

    def child_by_field_name(self, name: str) -> Node | None:
        for child in self._children:
            if child._field == name:
                return child
        return None

    def children_by_field_name(self, name: str) -> list[Node]:
        return [child for child in self._children if child._field == name]

    def descendant_for_byte_range(self, start: int, end: int) -> Node:
        """The smallest node that holds a range, which is not empty."""
        node = self
        while inner := next(
            (each for each in node._children if each.start_byte <= start and end <= each.end_byte), None
        ):
            node = inner
        return node

    def named_descendant_for_byte_range(self, start: int, end: int) -> Node:
        node = self.descendant_for_byte_range(start, end)
        while not node.is_named and node is not self and node.parent:
            node = node.parent
        return node


def _ask(function: Any, language: Language, data: bytes, deadline: float) -> Any:
    reply = json.loads(function(language, data.decode(errors="surrogatepass"), (deadline - clock()) * 1000))
    if "stoppedAt" in reply:
        raise ParseTooSlow(reply["stoppedAt"])
    return reply["result"]


def parse(language: Language, data: bytes, deadline: float) -> Node:
    nodes: list[Node] = []
    for parent, kind, field, flags, start, end in _ask(whatlogs_host.parse, language, data, deadline):
        nodes.append(Node(data, nodes[parent] if nodes else None, kind, field, flags, start, end))
    return nodes[0]


def first_rejected(language: Language, data: bytes, deadline: float) -> int:
    return int(_ask(whatlogs_host.firstRejected, language, data, deadline))
