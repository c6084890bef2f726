// @ts-check
// What the sheet shows: why a line is printed, the answer, and why two runs part.
import { drawLine } from "./console.js";
import { make, makeButton } from "./dom.js";

/** @import { Viewer } from "./viewer.js" */
/** @import { Line, Link, Parting, Why } from "./types.d.ts" */

/**
 * @param {Viewer} viewer
 * @param {string | undefined} rule
 */
function drawRule({ data }, rule) {
  if (!rule || !data.rules[rule]) return [];
  return [make("details", "", make("summary", "rule", rule), make("p", "", data.rules[rule]))];
}

/**
 * Sentences that each highlight their code when pointed at, focused or touched.
 * @param {Viewer} viewer
 * @param {Link[]} links
 */
function drawLinks(viewer, links) {
  const items = links.map(({ text, place, rule }) => {
    if (!place) return make("li", "", make("p", "link", text), ...drawRule(viewer, rule));
    const highlight = () => {
      for (const other of viewer.sheet.element.querySelectorAll(".link")) other.ariaCurrent = null;
      button.ariaCurrent = "true";
      viewer.code.mark(place);
    };
    const where = make("span", "where", viewer.say("line", { line: place[1] + 1 }));
    const button = makeButton("link", highlight, make("span", "", text), where);
    button.addEventListener("focus", highlight);
    button.addEventListener("pointermove", () => button.ariaCurrent || highlight());
    return make("li", "", button, ...drawRule(viewer, rule));
  });
  return make("ol", "links", ...items);
}

/**
 * @param {Viewer} viewer
 * @param {number | null} step
 */
function drawJump(viewer, step) {
  return step === null ? [] : [makeButton("outlined", () => viewer.goTo(step), viewer.say("go-to-step"))];
}

/**
 * @param {Viewer} viewer
 * @param {Line} line
 * @param {Why} why
 */
export function drawWhy(viewer, line, why) {
  const sections = why.sections.flatMap(({ title, links }) => [
    ...(title ? [make("h3", "", title)] : []),
    drawLinks(viewer, links),
  ]);
  return [make("p", "headline", why.headline), ...sections, ...drawJump(viewer, line.step)];
}

/** @param {Viewer} viewer */
export function drawAnswer(viewer) {
  const { tab, say } = viewer;
  const lines = tab.lines.map((line) => drawLine(line, say, () => viewer.explain(line)));
  return [
    make("p", "faint", `${tab.runtime} · ${tab.title}`),
    make("ol", "output", ...lines),
    ...[tab.nothing, ...tab.notes].filter(Boolean).map((text) => make("p", "", text)),
    ...(tab.summary.length ? [make("h3", "", say("summary")), drawLinks(viewer, tab.summary)] : []),
    ...[tab.gap?.text ?? "", tab.runtimeNote].filter(Boolean).map((text) => make("p", "faint", text)),
  ];
}

/**
 * @param {Viewer} viewer
 * @param {Parting} parting
 * @param {number | null} step
 */
export function drawParting(viewer, { text, rule }, step) {
  const explanation = viewer.data.rules[rule ?? ""];
  const paragraphs = text.split("\n").map((each) => make("p", "", each));
  if (explanation && !text.includes(explanation)) paragraphs.push(make("p", "", explanation));
  return [...paragraphs, ...drawJump(viewer, step)];
}
