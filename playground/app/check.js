// @ts-check
// The box that checks the answers written in a note.

import { lineButton } from "./answer.js";
import { byId, element } from "./dom.js";
import { Editor } from "./editor.js";
import { lang, say } from "./labels.js";
import { recall, remember } from "./storage.js";

const TYPING_PAUSE_MS = 400;

/** A note with a wrong answer, to show what the box does. */
const sampleNote = () => `${say("sampleNote")}

\`\`\`js
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('job'));
console.log('start');
// ${say("sampleClaim")} start, timer, job
\`\`\`
`;

export class NoteChecker {
  #editor = new Editor("note-editor", { name: "note", onEdit: () => this.#edited() });
  #pause = 0;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.relabel();
  }

  relabel() {
    this.#editor.open(recall("note", sampleNote()), "markdown");
  }

  leave() {
    clearTimeout(this.#pause);
  }

  async refresh() {
    const { text } = this.#editor;
    byId("check").dataset.state = "busy";
    const response = await this.engine.ask({ kind: "check", lang: lang(), text });
    if (!response || text !== this.#editor.text) return;
    const { summary, results } = "error" in response ? { summary: response.error, results: [] } : response;
    byId("check").dataset.state = "done";
    byId("note-summary").textContent = summary;
    byId("verdicts").replaceChildren(...results.map((result) => this.#verdict(result)));
    this.#editor.underline(
      results
        .filter(({ status }) => status === "wrong" || status === "racy")
        .map(({ status, claim_line, line, headline }) => ({
          line: claim_line ?? line,
          message: headline,
          severity: status === "wrong" ? "error" : "warning",
        })),
    );
  }

  /** @param {import("../protocol.d.ts").CheckResult} result */
  #verdict(result) {
    const line = result.claim_line ?? result.line;
    const place = lineButton(line, () => this.#editor.select({ line }));
    const item = element("li", "", element("p", "", place, element("strong", "", result.headline)));
    if (result.details.length) item.append(element("pre", "", result.details.join("\n")));
    item.dataset.status = result.status;
    return item;
  }

  #edited() {
    remember("note", this.#editor.text);
    byId("check").dataset.state = "busy";
    this.leave();
    this.#pause = setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
  }
}
