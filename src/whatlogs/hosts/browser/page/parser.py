"""Builds the page one node at a time, so that each script sees only what comes before it.

selectolax parses the whole text at once. After a `document.write` it parses the new text, and we go on from the same
node.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.dom import markup, mutations, scripts
from whatlogs.hosts.browser.dom.document import Document
from whatlogs.hosts.browser.dom.nodes import Element, Node, Text
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source, Span
from whatlogs.model.utf16 import to_text

END_OF_WRITE = "end of document.write"
END_TAG = re.compile(r"</script[^>]*>", re.IGNORECASE)


class Parser:
    def __init__(self, document: Document, source: Source) -> None:
        self.deferred: list[tuple[Element, Span, Goal]] = []
        self.async_modules: list[tuple[Element, Span]] = []
        self._document = document
        self._source = source
        self._text = source.text  # with what scripts have written
        self._unread = len(source.text)  # how much of it follows the insertion point
        self._searched = 0  # of the source
        self._parsed = markup.parse(document, self._text)
        self._built: list[Node] = []
        document.in_quirks_mode = markup.is_quirky(self._text)

    def classic_scripts(self, end: int | None = None) -> Iterator[tuple[Element, Span]]:
        """Builds the nodes up to `end`, and stops after each script that is to run now."""
        while len(self._built) < (len(self._parsed) if end is None else end):
            node = self._build_one()
            if not isinstance(node, Element):
                continue
            if "autofocus" in node.attributes:
                raise not_modelled("autofocus")
            if node.name == "script":
                yield from self._finish_script(node)
                if end is None and self._text is not self._source.text:
                    self._join_text()

    def _build_one(self) -> Node:
        return markup.build(self._document, self._parsed[len(self._built)], self._document, self._built)

    def _finish_script(self, script: Element) -> Iterator[tuple[Element, Span]]:
        place = len(self._built)
        if place < len(self._parsed) and self._parsed[place].parent == place - 1:
            self._build_one()
        text = to_text(script.text())
        if found := _find_script(self._text, text, len(self._text) - self._unread):
            self._unread = len(self._text) - found[1]
        span = self._locate(script, text)
        self._document.realm.world.site = span
        # One with no end tag never runs.
        if not (prepared := scripts.prepare(script) if found and script.is_connected else None):
            return
        goal, file = prepared
        if file and "async" in script.attributes:
            scripts.run_when_fetched(script, file, goal)
        elif goal is Goal.MODULE and "async" in script.attributes:
            self.async_modules.append((script, span))
        elif goal is Goal.MODULE or (file and "defer" in script.attributes):
            self.deferred.append((script, file or span, goal))
        else:
            yield script, file or span

    def _locate(self, script: Element, text: str) -> Span:
        is_written = self._document.realm.agent.depth > 0
        if is_written or not (found := _find_script(self._source.text, text, self._searched)):
            return scripts.own_span(script)
        start, self._searched = found
        return Span(self._source, start, start + len(text))

    def write(self, text: str) -> None:
        document, unread = self._document, self._unread
        point = len(self._text) - unread
        before = self._text[:point] + text
        marked = markup.parse(document, f"{before}<!--{END_OF_WRITE}-->")
        ends = [place for place, node in enumerate(marked) if node.data == END_OF_WRITE]
        last = len(self._built) - 1
        if not ends or marked[:last] != self._parsed[:last]:  # it stops inside a tag, or moves earlier nodes
            raise not_modelled(f"document.write({text!r})")
        self._text, self._unread = before + self._text[point:], unread + len(text)
        self._parsed = marked
        self._join_text()
        for script, span in self.classic_scripts(ends[0]):
            if script.attributes.get("src"):
                raise not_modelled("document.write('<script src>')")
            size = len(self._text)
            scripts.run_nested(script, span)
            if len(self._text) != size:
                raise not_modelled("document.write('<script>document.write()</script>')")
        self._parsed, self._unread = markup.parse(document, self._text), unread

    def _join_text(self) -> None:
        """Text that follows written text joins its node."""
        last = self._built[-1] if self._built else None
        if isinstance(last, Text) and last.data != (data := self._parsed[len(self._built) - 1].data):
            mutations.set_data(last, data)


def _find_script(page: str, text: str, start: int) -> tuple[int, int] | None:
    """Where a script's text starts, and where its end tag ends."""
    while (place := page.find(f">{text}</", start)) >= 0:
        if end_tag := END_TAG.match(page, place + 1 + len(text)):
            return place + 1, end_tag.end()
        start = place + 1
    return None
