// @ts-check
// An answer as elements: what is printed, the doubts, the short reason, and the comparison.

import { button, element } from "./dom.js";
import { say } from "./labels.js";

/** @typedef {import("../protocol.d.ts").Outcome} Outcome */
/** @typedef {(where: "code" | "page", span: import("./editor.js").Span) => void} Select */

/** @param {Outcome} outcome @param {number | null} marked */
function printed(outcome, marked) {
  const lines = outcome.lines.map((line, index) => element("li", index === marked ? "marked" : "", line));
  const errors = outcome.uncaught.map((error) => element("li", "uncaught", error));
  const box = element("div", "");
  if (lines.length || errors.length) box.append(element("ol", "console", ...lines, ...errors));
  else if (!outcome.endless) box.append(element("p", "app-faint", say("nothing")));
  if (outcome.endless) box.prepend(element("p", "app-faint", say("endless")));
  return box;
}

/** What one runtime can print. @param {string} title @param {Outcome[]} outcomes @param {number | null} marked */
export function outcomeCard(title, outcomes, marked = null) {
  const orders = outcomes.map((outcome) => printed(outcome, marked));
  const card = element("div", "outcome", element("h2", "", title), element("div", "orders", ...orders));
  if (orders.length > 1) {
    card.classList.add("race");
    for (const [index, order] of orders.entries())
      order.prepend(element("h3", "", say("order", { number: index + 1 })));
  }
  return card;
}

/** @param {import("../protocol.d.ts").Problem} problem @param {Select} select */
function problemBox({ message, where, line, ...span }, select) {
  const box = element("p", "problem", message);
  if (where && line) box.prepend(lineButton(line, () => select(where, { line, ...span })));
  return box;
}

/** @param {import("../protocol.d.ts").Answer} answer */
export function doubtBoxes({ assumptions, complete }) {
  const doubts = assumptions.map((assumption) => say("assumed", { assumption }));
  if (!complete) doubts.push(say("incomplete"));
  return doubts.map((text) => element("p", "doubt", text));
}

/** @param {number} number @param {() => void} action */
export const lineButton = (number, action) => button("app-line", action, say("line", { number }));

/** @param {import("../protocol.d.ts").SolveResponse} response @param {Select} select */
export function answerParts({ answer, errors, runtimeTitle, viewer }, select) {
  const problems = errors.map((problem) => problemBox(problem, select));
  if (errors.length && !answer.outcomes.some(({ lines }) => lines.length)) return problems;
  const parts = [...problems, ...doubtBoxes(answer)];
  if (answer.outcomes.length > 1) parts.push(element("p", "", say("race")));
  parts.push(element("div", "outcomes", outcomeCard(runtimeTitle, answer.outcomes)));
  parts.push(...answer.remarks.map((text) => element("p", "app-faint", text)));
  const points = (viewer?.tabs[0].summary ?? []).filter(
    ({ text }) => ![...answer.assumptions, ...answer.remarks].includes(text),
  );
  if (points.length) {
    const items = points.map(({ kind, text }) => element("li", kind === "doubt" ? "unsure" : kind, text));
    parts.push(element("h2", "app-heading", say("why")), element("ul", "reasons", ...items));
  }
  return parts;
}

/** @param {import("../protocol.d.ts").Comparison} comparison */
export function comparisonParts({ groups, sentences }) {
  const cards = groups.map(({ title, outcomes, message }) => {
    const card = outcomeCard(title, outcomes);
    if (message) card.append(element("p", "app-faint", message));
    return card;
  });
  return [element("div", "outcomes", ...cards), ...sentences.map((text) => element("p", "", text))];
}
