// @ts-check
// A puzzle in a link's fragment, which a browser never sends to the server.

/** @typedef {import("./storage.js").Puzzle} Puzzle */

/** Fills in what a puzzle leaves out. @param {import("../protocol.d.ts").Puzzle} puzzle @returns {Puzzle} */
export function whole({ code, language, page, clicks, runtime }) {
  return {
    code,
    language: language ?? (code.trimStart().startsWith("<") ? "html" : "js"),
    page: page ?? "",
    clicks: clicks ?? [],
    runtime: runtime ?? "auto",
  };
}

/** @param {string} fragment @returns {Puzzle | null} */
export function fromFragment(fragment) {
  // The fragment is percent-encoded, not a form, so a plus is a plus.
  const fields = new URLSearchParams(fragment.slice(1).replaceAll("+", "%2B"));
  const code = fields.get("code");
  if (code === null) return null;
  return whole({
    code,
    language: /** @type {const} */ (["js", "ts", "html"]).find((known) => known === fields.get("language")),
    page: fields.get("page") ?? "",
    clicks: fields.getAll("click"),
    runtime: fields.get("runtime") ?? "auto",
  });
}

/** @param {Puzzle} puzzle */
export function toFragment(puzzle) {
  const fields = new URLSearchParams({ code: puzzle.code });
  if (puzzle.language !== whole({ code: puzzle.code }).language) fields.set("language", puzzle.language);
  if (puzzle.runtime !== "auto") fields.set("runtime", puzzle.runtime);
  if (puzzle.page) fields.set("page", puzzle.page);
  for (const click of puzzle.clicks) fields.append("click", click);
  return `#${fields.toString().replaceAll("+", "%20")}`;
}
