// @ts-check
// The dialog that lists the user's drafts and the library's puzzles.

import { button, byId, dialog, element, field } from "./dom.js";
import { lang, say } from "./labels.js";
import { whole } from "./link.js";
import { deleteDraft, drafts } from "./storage.js";

/** @typedef {(puzzle: import("./storage.js").Puzzle, draft?: string) => void} Open */

/** @param {import("../protocol.d.ts").Library} library @param {Open} open */
export function setUpLibrary(library, open) {
  /** @type {Open} */
  const choose = (puzzle, draft) => {
    dialog("library").close();
    open(puzzle, draft);
  };

  /** @param {import("../protocol.d.ts").LibraryPuzzle} puzzle */
  function puzzleEntry(puzzle) {
    const level = library.levels.find(({ id }) => id === puzzle.level)?.title[lang()] ?? "";
    const entry = button("entry", () => choose(whole(puzzle)), ...entryText(puzzle.title, level));
    entry.dataset.puzzle = puzzle.id;
    return element("li", "", entry);
  }

  /** @param {import("./storage.js").Draft} draft */
  function draftEntry({ id, time, puzzle }) {
    const title = (puzzle.code.trim() || puzzle.page.trim()).slice(0, 80);
    const when = new Date(time).toLocaleString(lang(), { dateStyle: "short", timeStyle: "short" });
    const entry = button("entry", () => choose(puzzle, id), ...entryText(title, when));
    entry.dataset.draft = id;
    const remove = () => {
      if (confirm(say("confirmDelete"))) deleteDraft(id);
      list();
      field("library-search").focus();
    };
    return element("li", "draft", entry, button("app-button quiet", remove, say("delete")));
  }

  function list() {
    const words = field("library-search").value.toLowerCase().split(/\s+/);
    /** @param {string[]} texts */
    const matches = (...texts) => words.every((word) => texts.join(" ").toLowerCase().includes(word));
    const mine = drafts().filter(({ puzzle }) => matches(puzzle.code));
    const shelves = [
      ...shelf(say("drafts"), mine.map(draftEntry)),
      ...library.topics.flatMap(({ id, title }) => {
        const found = library.puzzles.filter((it) => it.topic === id && matches(it.title, it.code, title[lang()]));
        return shelf(title[lang()], found.map(puzzleEntry));
      }),
    ];
    byId("shelves").replaceChildren(...(shelves.length ? shelves : [element("p", "app-empty", say("noMatch"))]));
  }

  byId("open-library").addEventListener("click", () => {
    list();
    dialog("library").showModal();
  });
  byId("library-search").addEventListener("input", list);
  byId("new-puzzle").addEventListener("click", () => choose(whole({ code: "" })));
  byId("close-library").addEventListener("click", () => dialog("library").close());
}

/** @param {string} title @param {string} detail */
const entryText = (title, detail) => [element("span", "", title), element("small", "app-faint", detail)];

/** @param {string} title @param {HTMLElement[]} entries */
const shelf = (title, entries) =>
  entries.length ? [element("h2", "app-heading", title), element("ul", "shelf", ...entries)] : [];
