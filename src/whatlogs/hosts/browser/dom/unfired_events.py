"""Events that the browser would fire by itself and we would not.

Listening for one is harmless while nothing can cause it, and React listens for them all. The run stops once the page
has both a listener and a possible cause.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import is_library

CAUSES = {
    **dict.fromkeys(("transition", "webkitTransition"), "transition"),
    **dict.fromkeys(("animation", "webkitAnimation"), "animation"),
    **dict.fromkeys(("toggle", "beforetoggle"), "toggle"),
    "selectionchange": "selection",
}


class UnfiredEvents:
    def __init__(self) -> None:
        self._awaited: dict[str, str] = {}  # for each cause, the first listener that waits for it

    def notice_listener(self, node: Node, event_type: str) -> None:
        cause = next((cause for prefix, cause in CAUSES.items() if event_type.startswith(prefix)), None)
        if cause == "selection":
            realm = node.document.realm
            # Model: React listens for the sake of `onSelect`, and we do not stop every page with a field for that.
            if realm.world.site and is_library(realm.world.site.source):
                return
            if node.document.host.puzzle.clicks:
                raise not_modelled(f"{node.trace_name()}.on{event_type}")
        if cause and cause not in self._awaited:
            self._awaited[cause] = f"{node.trace_name()}.on{event_type}"
            self._check(node.document.inclusive_descendants())
        if cause and not node.is_connected:
            self._check(node.inclusive_descendants())

    def notice_change(self, target: Node, attribute: str | None, added: Iterable[Node]) -> None:
        if self._awaited:
            if attribute == "open" and "toggle" in self._awaited:
                raise not_modelled(self._awaited["toggle"])
            self._check([target, target.parent or target, *(e for node in added for e in node.inclusive_descendants())])

    def _check(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            for cause, listener in self._awaited.items():
                if isinstance(node, Element) and _may_cause(node, cause):
                    raise not_modelled(listener)


def _may_cause(element: Element, cause: str) -> bool:
    if cause == "toggle":
        return element.name == "details" and "open" in element.attributes
    if cause == "selection":
        return element.name in ("input", "textarea")
    if element.name == "link":
        return "stylesheet" in element.attributes.get("rel", "")
    css = element.text() if element.name == "style" else element.attributes.get("style", "")
    return bool(css and re.search(rf"{cause}[\w-]*\s*:|@import", css, re.IGNORECASE))
