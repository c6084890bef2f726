// @ts-check
// An answer as elements: what is printed, the doubts, the short reason, and the comparison.

import { button, element } from "./dom.js";
import { say } from "./labels.js";

/** @typedef {import("../protocol.d.ts").Outcome} Outcome */
/** @typedef {(where: "code" | "page", span: import("./editor.js").Span) => void} Select */

/** @param {string} title @param {Outcome} outcome @param {number | null} marked The line to point at. */
export function outcomeCard(title, outcome, marked = null) {
  const lines = outcome.lines.map((line, index) => element("li", index === marked ? "marked" : "", line));
  const errors = outcome.uncaught.map((error) => element("li", "uncaught", error));
  const card = element("div", "outcome", element("h2", "", title));
  if (lines.length || errors.length) card.append(element("ol", "console", ...lines, ...errors));
  else card.append(element("p", "app-faint", say("nothing")));
  if (outcome.endless) card.append(element("p", "app-faint", say("endless")));
  return card;
}

/** @param {string} title @param {Outcome[]} outcomes */
function outcomeCards(title, outcomes) {
  if (outcomes.length === 1) return [outcomeCard(title, outcomes[0])];
  return outcomes.map((outcome, index) => outcomeCard(`${title} · ${say("order", { number: index + 1 })}`, outcome));
}

/** @param {import("../protocol.d.ts").Problem} problem @param {Select} select */
function problemBox({ message, where, line, ...span }, select) {
  const box = element("p", "problem", message);
  if (where && line) box.prepend(lineButton(line, () => select(where, { line, ...span })));
  return box;
}

/** @param {number} number @param {() => void} action */
export const lineButton = (number, action) => button("app-line", action, say("line", { number }));

/** @param {import("../protocol.d.ts").SolveResponse} response @param {Select} select */
export function answerParts({ answer, errors, runtimeTitle, viewer }, select) {
  const parts = errors.map((problem) => problemBox(problem, select));
  if (errors.length && !answer.outcomes.length) return parts;
  const doubts = answer.complete || answer.assumptions.length ? answer.assumptions : [say("unsure")];
  parts.push(...doubts.map((text) => element("p", "doubt", text)));
  if (answer.outcomes.length > 1) parts.push(element("p", "", say("race")));
  parts.push(element("div", "outcomes", ...outcomeCards(runtimeTitle, answer.outcomes)));
  parts.push(...answer.remarks.map((text) => element("p", "app-faint", text)));
  const points = (viewer?.tabs[0].summary ?? []).filter(({ text }) => !doubts.includes(text));
  if (points.length) {
    const items = points.map(({ kind, text }) => element("li", kind === "doubt" ? "unsure" : kind, text));
    parts.push(element("h2", "app-heading", say("why")), element("ul", "reasons", ...items));
  }
  return parts;
}

/** @param {import("../protocol.d.ts").Comparison} comparison */
export function comparisonParts({ groups, sentences }) {
  const cards = groups.flatMap(({ title, outcomes, message }) => {
    const made = outcomes.length
      ? outcomeCards(title, outcomes)
      : [element("div", "outcome", element("h2", "", title))];
    if (message) made[0].append(element("p", "app-faint", message));
    return made;
  });
  return [element("div", "outcomes", ...cards), ...sentences.map((text) => element("p", "", text))];
}
