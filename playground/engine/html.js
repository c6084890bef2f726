// @ts-check
/** The HTML parser for whatlogs/native/browser/html.py. */

import { defaultTreeAdapter, html, parse, parseFragment } from "parse5";

/** @typedef {import("parse5").DefaultTreeAdapterTypes.ChildNode} ChildNode */

/**
 * A row for each node, in tree order: its parent's row, name, data and attributes.
 * @param {string} text
 * @param {string} [context] The element that the text is the inside of. With none, it is a whole page.
 */
export function parseHtml(text, context) {
  const root = context
    ? parseFragment(defaultTreeAdapter.createElement(context, html.NS.HTML, []), text, {})
    : parse(text);
  const rows = [];
  /** @type {[ChildNode, number][]} */
  const stack = [];
  /** @param {ChildNode[]} nodes @param {number} parent */
  const visit = (nodes, parent) => {
    for (const node of [...nodes].reverse()) stack.push([node, parent]);
  };
  visit(root.childNodes, -1);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [node, parent] = next;
    if ("tagName" in node) {
      const attributes = node.attrs.map(({ prefix, name, value }) => [prefix ? `${prefix}:${name}` : name, value]);
      visit(("content" in node ? node.content : node).childNodes, rows.length);
      rows.push([parent, node.tagName.replace(/[A-Z]/g, (letter) => letter.toLowerCase()), "", attributes]);
    } else if ("value" in node) rows.push([parent, "-text", node.value, []]);
    else if ("data" in node) rows.push([parent, "-comment", node.data, []]);
    else rows.push([parent, "-doctype", "", []]);
  }
  return rows;
}
