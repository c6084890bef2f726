// @ts-check
// The editor with its answer, which follows the typing.

import { mountViewer } from "../../src/whatlogs/render/export/viewer/main.js";
import { answerParts, comparisonParts, doubtBoxes } from "./answer.js";
import { button, byId, element, field, setOptions } from "./dom.js";
import { Editor } from "./editor.js";
import { lang, say } from "./labels.js";
import { toFragment, whole } from "./link.js";
import { remember, saveDraft } from "./storage.js";

/** @typedef {import("./storage.js").Puzzle} Puzzle */
/** @typedef {import("../protocol.d.ts").SolveResponse} SolveResponse */
/** @typedef {"output" | "steps" | "compare"} View */

const TYPING_PAUSE_MS = 200;
const PANELS = { output: "output", steps: "viewer-frame", compare: "comparison" };

/** Splits at commas, except those in brackets. @param {string} text */
const selectors = (text) =>
  (text.match(/(?:\([^)]*\)|\[[^\]]*\]|[^,])+/g) ?? []).map((it) => it.trim()).filter(Boolean);

export class Solver {
  #editors = {
    code: new Editor("editor", { name: "code", hint: "codeHint", onEdit: (replaced) => this.#typed(replaced) }),
    page: new Editor("page-editor", { name: "page", hint: "pageHint", onEdit: () => this.#edited() }),
  };
  /** @type {View} */ #view = "output";
  /** @type {string | null} */ #draft = null;
  /** @type {{ destroy(): void } | null} */ #viewer = null;
  /** Where the viewer stands in this puzzle. @type {{ tab?: string, step?: number }} */ #place = {};
  #compare = false;
  #pause = 0;
  #turn = 0;

  /** @param {import("./engine.js").Engine} engine @param {import("../protocol.d.ts").Library} library */
  constructor(engine, library) {
    this.engine = engine;
    this.library = library;
    this.#listRuntimes();
    for (const id of ["syntax", "runtime", "clicks"]) byId(id).addEventListener("input", () => this.#edited());
    byId("syntax").addEventListener("input", () => this.#editors.code.configure(this.puzzle.language));
    byId("add-page").addEventListener("click", () => this.#showPage(Boolean(byId("page-editor").hidden)));
    for (const view of /** @type {View[]} */ (Object.keys(PANELS))) {
      byId(`view-${view}`).addEventListener("click", () => this.#switchTo(view));
    }
    this.view = "output";
  }

  /** @returns {Puzzle} */
  get puzzle() {
    return {
      code: this.#editors.code.text,
      language: /** @type {Puzzle["language"]} */ (field("syntax").value),
      page: this.#editors.page.text,
      clicks: selectors(field("clicks").value),
      runtime: field("runtime").value,
    };
  }

  /** @param {View} view */
  set view(view) {
    // Stepping on from the comparison keeps a tab for each runtime.
    this.#compare = view === "compare" || (view === "steps" && this.#view === "compare");
    this.#view = view;
    for (const name of Object.keys(PANELS)) byId(`view-${name}`).setAttribute("aria-pressed", String(name === view));
  }

  /** Replaces the puzzle. An edited one is among the drafts already. @param {Puzzle} puzzle @param {string | null} draft */
  open(puzzle, draft = null) {
    this.#draft = draft;
    this.#place = {};
    this.#editors.code.open(puzzle.code, puzzle.language);
    this.#setSurroundings(puzzle);
    remember("current", { puzzle, draft });
    this.#showMessage("app-empty", "");
  }

  /** Shows all of a puzzle but its code. @param {Puzzle} puzzle */
  #setSurroundings(puzzle) {
    this.#editors.page.open(puzzle.page, "html");
    this.#showPage(Boolean(puzzle.page));
    field("syntax").value = puzzle.language;
    field("clicks").value = puzzle.clicks.join(", ");
    field("runtime").value = puzzle.runtime;
    field("runtime").value ||= "auto";
  }

  /** @param {View} view */
  async #switchTo(view) {
    if (view === this.#view) return;
    this.view = view;
    await this.refresh();
    // The viewer takes the arrow keys while it has the focus.
    /** @type {HTMLElement | null} */ (byId("viewer").firstElementChild)?.focus();
  }

  relabel() {
    this.#listRuntimes();
    for (const editor of Object.values(this.#editors)) editor.configure();
  }

  leave() {
    clearTimeout(this.#pause);
    this.#turn += 1;
  }

  /** Solves the puzzle as it stands. */
  async refresh() {
    this.leave();
    const turn = this.#turn;
    const { puzzle } = this;
    const result = byId("result");
    if (!puzzle.code.trim() && !puzzle.page.trim()) {
      this.engine.forget();
      this.#showMessage("app-empty", say("empty"));
      result.dataset.state = "done";
      return;
    }
    result.dataset.state = "busy";
    const prepared = await this.#prepared(puzzle);
    if (turn !== this.#turn) return;
    if (prepared) this.engine.forget();
    const compare = this.#compare;
    const response = prepared ?? (await this.engine.ask({ kind: "solve", lang: lang(), compare, ...puzzle }));
    if (turn !== this.#turn) return;
    if (!response) this.#showMessage("app-empty", "");
    else if ("error" in response) this.#showMessage("problem", response.error);
    else this.#show(response);
    result.dataset.state = !response ? "stopped" : "error" in response || response.errors.length ? "error" : "done";
    if (response && "errors" in response && response.errors.some(({ line }) => line) && puzzle.language === "js")
      await this.#offerTypeScript(puzzle);
  }

  /** Offers to switch if code that fails as JavaScript runs as TypeScript. @param {Puzzle} puzzle */
  async #offerTypeScript(puzzle) {
    const turn = this.#turn;
    const response = await this.engine.ask({ kind: "solve", viewer: false, ...puzzle, language: "ts" });
    if (turn !== this.#turn || !response || "error" in response || response.errors.length) return;
    const choose = () => {
      field("syntax").value = "ts";
      byId("syntax").dispatchEvent(new Event("input"));
    };
    byId("output").append(button("app-button", choose, say("asTypeScript")));
  }

  /** The build solves the library's first puzzle, so that it needs no engine.
   * @param {Puzzle} puzzle @returns {Promise<SolveResponse | null>} */
  async #prepared(puzzle) {
    if (this.engine.ready || this.#compare) return null;
    if (toFragment(puzzle) !== toFragment(whole(this.library.puzzles[0]))) return null;
    return fetch(`first.${lang()}.json`)
      .then((response) => response.json())
      .catch(() => null);
  }

  /** @param {boolean} replaced Whether all of the code is new. */
  #typed(replaced) {
    if (replaced) {
      // Code that is pasted over a puzzle is another puzzle: it does not inherit that one's runtime, page or clicks.
      if (!this.#draft) this.#setSurroundings(whole({ code: "" }));
      const { language } = whole({ code: this.#editors.code.text });
      if ([language, field("syntax").value].includes("html") && this.#editors.code.text.length > 1)
        field("syntax").value = language;
      // An editor cannot be changed while it reports a change.
      queueMicrotask(() => this.#editors.code.configure(this.puzzle.language));
    }
    this.#edited();
  }

  #edited() {
    const { puzzle } = this;
    this.#place = {};
    this.#draft ??= `${Date.now()}-${Math.random()}`;
    saveDraft(this.#draft, puzzle);
    remember("current", { puzzle, draft: this.#draft });
    // A reload must not bring back the link's puzzle in place of the edited one.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    this.leave();
    byId("result").dataset.state = "busy";
    this.#pause = setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
  }

  /** @param {SolveResponse} response */
  #show(response) {
    const { viewer, comparison, errors } = response;
    this.#underline(errors);
    byId("output").replaceChildren(...answerParts(response, (where, span) => this.#editors[where].select(span)));
    const watch = viewer ? [button("app-button", () => this.#switchTo("steps"), say("watch"))] : [];
    if (this.#view === "steps" && viewer) {
      this.#showPanel("steps");
      this.#viewer = mountViewer(byId("viewer"), viewer, {
        ...this.#place,
        onMove: (place) => {
          this.#place = place;
        },
      });
    } else if (this.#view === "compare" && comparison) {
      this.#showPanel("compare");
      byId("comparison").replaceChildren(...doubtBoxes(response.answer), ...comparisonParts(comparison), ...watch);
    } else {
      this.#showPanel("output");
      byId("output").append(...watch);
    }
  }

  /** @param {string} className @param {string} text */
  #showMessage(className, text) {
    this.#underline([]);
    byId("output").replaceChildren(element("p", className, text));
    this.#showPanel("output");
  }

  /** @param {import("../protocol.d.ts").Problem[]} problems */
  #underline(problems) {
    for (const [name, editor] of Object.entries(this.#editors)) {
      editor.underline(
        problems.flatMap(({ where, line, ...rest }) => (where === name && line ? { line, ...rest } : [])),
      );
    }
  }

  /** @param {View} view */
  #showPanel(view) {
    this.#viewer?.destroy();
    this.#viewer = null;
    for (const [name, id] of Object.entries(PANELS)) byId(id).hidden = name !== view;
    byId("solve").dataset.view = view;
  }

  /** @param {boolean} shown */
  #showPage(shown) {
    byId("page-editor").hidden = !shown;
    byId("add-page").setAttribute("aria-expanded", String(shown));
  }

  #listRuntimes() {
    setOptions("runtime", [
      ["auto", say("auto")],
      ...this.library.runtimes.map(({ id, title }) => [id, title[lang()]]),
    ]);
  }
}
