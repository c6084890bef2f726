// @ts-check
// What the browser keeps between visits. Where storage is forbidden or full, it lasts until the page closes.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(`whatlogs.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`whatlogs.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @typedef {Required<import("../protocol.d.ts").Puzzle>} Puzzle */
/** @typedef {{ id: string, time: number, puzzle: Puzzle }} Draft */

/** The puzzles that the user has edited, the latest first. @returns {Draft[]} */
export const drafts = () => recall("drafts", []);

/** @param {string} id */
export function deleteDraft(id) {
  remember(
    "drafts",
    drafts().filter((draft) => draft.id !== id),
  );
}

/** @param {string} id @param {Puzzle} puzzle */
export function saveDraft(id, puzzle) {
  const others = drafts().filter((draft) => draft.id !== id);
  remember("drafts", puzzle.code.trim() || puzzle.page.trim() ? [{ id, time: Date.now(), puzzle }, ...others] : others);
}
