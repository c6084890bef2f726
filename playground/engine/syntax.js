// @ts-check
/** The parser for whatlogs/native/browser/syntax.py. */

import { byteOffsets } from "./offsets.js";

export const GRAMMARS = ["javascript", "typescript", "tsx"];
const CHUNK = 256;

/** @type {Map<string, import("web-tree-sitter").Parser>} */
const parsers = new Map();

/** @param {import("./host.js").Files} files */
export async function loadGrammars({ load, read }) {
  const [{ Language, Parser }, runtime, ...binaries] = await Promise.all([
    load("vendor/web-tree-sitter.js"),
    read("vendor/web-tree-sitter.wasm"),
    ...GRAMMARS.map((name) => read(`vendor/tree-sitter-${name}.wasm`)),
  ]);
  await Parser.init({ wasmBinary: runtime });
  for (const [index, name] of GRAMMARS.entries()) {
    parsers.set(name, new Parser().setLanguage(await Language.load(binaries[index])));
  }
}

/**
 * Parses a text, which ends early when the time is up or `watch` says that it has seen enough of the parser's log.
 * @param {string} grammar
 * @param {string} text
 * @param {number} milliseconds
 * @param {(tree: import("web-tree-sitter").Tree) => unknown} describe
 * @param {(message: string) => boolean} [watch]
 */
function run(grammar, text, milliseconds, describe, watch) {
  const deadline = performance.now() + milliseconds;
  const parser = parsers.get(grammar);
  if (!parser) throw new Error(`no grammar for ${grammar}`);
  let enough = false;
  let stoppedAt = -1;
  if (watch) {
    parser.setLogger((message) => {
      enough ||= watch(message);
    });
  }
  const tree = parser.parse((index) => {
    if (stoppedAt < 0 && performance.now() > deadline) stoppedAt = index;
    if (enough || stoppedAt >= 0) return "";
    const cutsPair = (text.codePointAt(index + CHUNK - 1) ?? 0) > 0xffff;
    return text.slice(index, index + CHUNK + Number(cutsPair));
  });
  try {
    return tree && stoppedAt < 0
      ? { result: describe(tree) }
      : { stoppedAt: byteOffsets(text)(Math.max(stoppedAt, 0)) };
  } finally {
    tree?.delete();
    parser.setLogger(null);
  }
}

/**
 * A row for each node, in tree order: its parent's row, type, field, flags, start and end.
 * @param {string} grammar
 * @param {string} text
 * @param {number} milliseconds
 */
export function parse(grammar, text, milliseconds) {
  return run(grammar, text, milliseconds, (tree) => {
    const bytes = byteOffsets(text);
    const cursor = tree.walk();
    const rows = [];
    const parents = [-1];
    while (parents.length) {
      const node = cursor.currentNode;
      const flags = +node.isNamed | (+node.isExtra << 1) | (+node.isMissing << 2) | (+node.hasError << 3);
      rows.push([
        parents.at(-1),
        node.type,
        cursor.currentFieldName,
        flags,
        bytes(node.startIndex),
        bytes(node.endIndex),
      ]);
      if (cursor.gotoFirstChild()) parents.push(rows.length - 1);
      else {
        while (parents.length && !cursor.gotoNextSibling()) {
          cursor.gotoParent();
          parents.pop();
        }
      }
    }
    cursor.delete();
    return rows;
  });
}

/**
 * Where the parser first gives up, which only its log tells.
 * @param {string} grammar
 * @param {string} text
 * @param {number} milliseconds
 */
export function firstRejected(grammar, text, milliseconds) {
  /** @type {string[]} */
  const steps = [];
  const furthest = () => {
    const lines = text.split("\n");
    const places = [
      ...steps
        .slice(-8)
        .join(" ")
        .matchAll(/row:(\d+), col:(\d+)/g),
    ];
    // The log's columns count bytes of UTF-16.
    const indices = places.map(([, row, column]) =>
      lines.slice(0, Number(row)).reduce((sum, line) => sum + line.length + 1, Number(column) / 2),
    );
    return byteOffsets(text)(Math.max(0, ...indices));
  };
  return run(grammar, text, milliseconds, furthest, (message) => {
    if (/^(process|resume)/.test(message)) steps.push(message);
    return message.startsWith("resume");
  });
}
