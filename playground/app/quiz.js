// @ts-check
// The quiz: a puzzle without its answer, a guess, and where the guess goes wrong.

import { outcomeCard } from "./answer.js";
import { byId, element, field, setOptions } from "./dom.js";
import { Editor } from "./editor.js";
import { lang, say } from "./labels.js";
import { whole } from "./link.js";

export class Quiz {
  #editor = new Editor("question", { name: "code" });
  #seed = Math.floor(Math.random() * 2 ** 31);
  #number = 0;
  #score = { right: 0, asked: 0 };
  /** @type {import("../protocol.d.ts").Question | null} */ #question = null;
  /** What was handed in for this question. @type {{ guess: string | null } | null} */ #marked = null;

  /**
   * @param {import("./engine.js").Engine} engine @param {import("../protocol.d.ts").Library} library
   * @param {(puzzle: import("./storage.js").Puzzle) => void} explain
   */
  constructor(engine, library, explain) {
    this.engine = engine;
    this.library = library;
    this.relabel();
    this.#offer();
    for (const id of ["quiz-topic", "quiz-level"]) byId(id).addEventListener("input", () => this.#goTo(0));
    byId("quiz-next").addEventListener("click", () => this.#goTo(this.#number + 1));
    byId("quiz-skip").addEventListener("click", () => this.#mark(null));
    byId("quiz-check").addEventListener("click", () => this.#handIn());
    byId("quiz-why").addEventListener("click", () => this.#question && explain(whole(this.#question)));
    byId("guess").addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#handIn();
    });
  }

  relabel() {
    /** @param {import("../protocol.d.ts").Library["topics"]} choices */
    const options = (choices) => choices.map(({ id, title }) => [id, title[lang()]]);
    setOptions("quiz-topic", [["", say("anyTopic")], ...options(this.library.topics)]);
    setOptions("quiz-level", [["", say("anyLevel")], ...options(this.library.levels)]);
    this.#editor.configure();
  }

  leave() {}

  /** Shows the current question, and its mark if it has one. */
  async refresh() {
    const response = await this.engine.ask({
      kind: "question",
      lang: lang(),
      seed: this.#seed,
      number: this.#number,
      topic: field("quiz-topic").value || null,
      level: field("quiz-level").value || null,
    });
    if (!response) return;
    if ("error" in response) return this.#tell(element("p", "problem", response.error));
    const { question, message } = response;
    this.#question = question;
    this.#offer();
    if (!question) {
      this.#editor.open("", "js");
      byId("setting").textContent = "";
      return this.#tell(element("p", "doubt", message ?? ""));
    }
    if (question.page) this.#editor.open(`<script>\n${question.code.trimEnd()}\n</script>\n${question.page}`, "html");
    else this.#editor.open(question.code, question.language);
    byId("setting").textContent = [question.runtimeTitle, question.level, ...question.notes]
      .filter(Boolean)
      .join(" · ");
    if (this.#marked) await this.#mark(this.#marked.guess);
  }

  /** @param {number} number */
  async #goTo(number) {
    this.#number = number;
    this.#question = this.#marked = null;
    field("guess").value = "";
    delete byId("feedback").dataset.grade;
    this.#tell();
    this.#offer();
    if (number) field("guess").focus();
    await this.refresh();
  }

  #handIn() {
    const guess = field("guess").value;
    if (!guess.trim()) field("guess").focus();
    else if (!this.#marked) this.#mark(guess);
  }

  /** @param {string | null} guess */
  async #mark(guess) {
    if (!this.#question) return;
    const response = await this.engine.ask({ kind: "mark", lang: lang(), guess, ...whole(this.#question) });
    if (!response) return;
    if ("error" in response) return this.#tell(element("p", "problem", response.error));
    const first = !this.#marked;
    if (first) this.#score = { right: this.#score.right + Number(response.right), asked: this.#score.asked + 1 };
    this.#marked = { guess };
    const [verdict, ...reasons] = response.feedback;
    byId("feedback").dataset.grade = response.grade;
    this.#tell(
      ...(verdict ? [element("p", response.right ? "praise" : "doubt", verdict)] : []),
      ...reasons.map((reason) => element("p", "", reason)),
      outcomeCard(say("output"), [response.outcome], response.position),
    );
    this.#offer();
    if (!first) return;
    byId("quiz-next").focus({ preventScroll: true });
    byId("quiz-next").scrollIntoView({ block: "start" });
  }

  /** Shows the buttons that apply now, and the score. */
  #offer() {
    const marked = Boolean(this.#marked);
    for (const id of ["quiz-check", "quiz-skip"]) {
      byId(id).hidden = marked;
      field(id).disabled = !this.#question;
    }
    for (const id of ["quiz-next", "quiz-why"]) byId(id).hidden = !marked;
    field("guess").readOnly = marked;
    byId("score").textContent = this.#score.asked ? say("score", this.#score) : "";
  }

  /** @param {HTMLElement[]} parts */
  #tell(...parts) {
    byId("feedback").replaceChildren(...parts);
  }
}
