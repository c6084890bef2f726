// @ts-check
// Starts the playground, and joins its parts.

import { NoteChecker } from "./check.js";
import { byId, dialog, element, field } from "./dom.js";
import { Engine } from "./engine.js";
import { labelPage, say, switchLanguage } from "./labels.js";
import { setUpLibrary } from "./library.js";
import { fromFragment, toFragment, whole } from "./link.js";
import { Quiz } from "./quiz.js";
import { Solver } from "./solve.js";
import { showStatus } from "./status.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./storage.js").Puzzle} Puzzle */

function setUpTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    root.dataset.theme = recall("theme", system.matches ? "dark" : "light");
  };
  apply();
  system.addEventListener("change", apply);
  byId("theme").addEventListener("click", () => {
    // Choosing what the system has means following the system again.
    const dark = root.dataset.theme !== "dark";
    remember("theme", dark === system.matches ? null : dark ? "dark" : "light");
    apply();
  });
}

/** @param {Puzzle} puzzle */
async function share(puzzle) {
  const link = new URL(toFragment(puzzle), location.href).href;
  field("share-link").value = link;
  byId("share-title").textContent = say("link");
  dialog("sharing").showModal();
  field("share-link").setSelectionRange(0, link.length, "backward");
  field("share-link").scrollLeft = 0;
  try {
    await navigator.clipboard.writeText(link);
    byId("share-title").textContent = say("copied");
  } catch {
    // Without leave to use the clipboard, the link is there to be copied by hand.
  }
}

/** @param {import("../protocol.d.ts").Library} library @param {Engine} engine */
function start(library, engine) {
  const solver = new Solver(engine, library);
  const quiz = new Quiz(engine, library, (puzzle) => {
    solver.view = "steps";
    open(puzzle);
  });
  const modes = { solve: solver, quiz, check: new NoteChecker(engine) };
  /** @type {keyof typeof modes} */
  let mode = "solve";

  /** @param {keyof typeof modes} chosen */
  function enter(chosen) {
    modes[mode].leave();
    mode = chosen;
    for (const name of Object.keys(modes)) {
      byId(name).hidden = name !== mode;
      byId(`mode-${name}`).setAttribute("aria-pressed", String(name === mode));
    }
    modes[mode].refresh();
  }

  /** @param {Puzzle} puzzle @param {string | null} draft */
  function open(puzzle, draft = null) {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    if (!puzzle.code) solver.view = "output";
    solver.open(puzzle, draft);
    enter("solve");
  }

  function openLink() {
    const shared = fromFragment(location.hash);
    if (shared) {
      solver.open(shared);
      enter("solve");
    }
    return Boolean(shared);
  }

  setUpLibrary(library, open);
  for (const name of /** @type {(keyof typeof modes)[]} */ (Object.keys(modes))) {
    byId(`mode-${name}`).addEventListener("click", () => enter(name));
  }
  byId("language").addEventListener("click", () => {
    switchLanguage();
    labelPage();
    for (const part of Object.values(modes)) part.relabel();
    modes[mode].refresh();
  });
  byId("share").addEventListener("click", () => share(solver.puzzle));
  byId("close-sharing").addEventListener("click", () => dialog("sharing").close());
  byId("stop").addEventListener("click", () => engine.stop());
  byId("retry").addEventListener("click", () => modes[mode].refresh());
  addEventListener("hashchange", openLink);
  if (!openLink()) {
    const { puzzle, draft } = recall("current", { puzzle: whole(library.puzzles[0]), draft: null });
    open(puzzle, draft);
  }
}

let keptOffline = false;

/** Registers the service worker once the engine's files have come, so that none is downloaded twice at once. */
function keepOffline() {
  if (keptOffline) return;
  keptOffline = true;
  // Browsers offer service workers only on https and localhost. Elsewhere the page works while online.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** A new build takes over at once if the page has not been touched, and otherwise at the next visit. */
function followNewBuilds() {
  if (!navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (!navigator.userActivation.hasBeenActive) location.reload();
  });
}

setUpTheme();
labelPage();
followNewBuilds();
const engine = new Engine((changed) => {
  showStatus(changed);
  if (changed.ready) keepOffline();
});
fetch("library.json")
  .then((response) => response.json())
  .then(
    (library) => start(library, engine),
    (error) => {
      byId("result").dataset.state = "error";
      byId("output").append(element("p", "problem", say("failed", { reason: `library.json: ${error.message}` })));
    },
  );
