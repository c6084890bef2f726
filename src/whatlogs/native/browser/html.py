"""parse5, since a web worker has no `DOMParser`."""

import json

import whatlogs_host

from whatlogs.native.shapes import HtmlNode


def parse_html(text: str, context: str | None) -> list[HtmlNode]:
    rows = json.loads(whatlogs_host.parseHtml(text, context))
    return [HtmlNode(parent, name, data, dict(attributes)) for parent, name, data, attributes in rows]
