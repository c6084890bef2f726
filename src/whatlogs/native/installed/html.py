"""selectolax, a binding of the Lexbor parser."""

from selectolax.lexbor import LexborHTMLParser, LexborNode

from whatlogs.native.shapes import COMMENT, HtmlNode


def parse_html(text: str, context: str | None) -> list[HtmlNode]:
    """Parses the inside of a `context` element, or a whole page if there is none."""
    first = LexborHTMLParser(text, is_fragment=bool(context), fragment_tag=context or "div", scripting=True).root
    while first and first.prev:
        first = first.prev
    nodes: list[HtmlNode] = []
    stack: list[tuple[LexborNode | None, int]] = [(first, -1)]
    while stack:
        node, parent = stack.pop()
        if node is not None:
            holder = node.template_fragments()[0] if node.tag == "template" else node
            stack += [(node.next, parent), (holder.first_child, len(nodes))]
            nodes.append(_describe(node, parent))
    return nodes


def _describe(node: LexborNode, parent: int) -> HtmlNode:
    name = node.tag or COMMENT
    data = (node.html or "")[len("<!--") : -len("-->")] if name == COMMENT else node.text_content or ""
    attributes = {key: value or "" for key, value in node.attributes.items()} if node.is_element_node else {}
    return HtmlNode(parent, name, data, attributes)
