// @ts-check
import { make, makeButton, makeIcon } from "./dom.js";
import { Scroller } from "./scroller.js";

/** @import { Viewer } from "./viewer.js" */
/** @import { Tab } from "./types.d.ts" */

/**
 * The step of another tab at which the same thing happens, or else the nearest one before it.
 * @param {Tab} from
 * @param {number} step
 * @param {Tab} to
 */
export function matchingStep(from, step, to) {
  if (step && step === from.steps.length - 1) return to.steps.length - 1;
  // One call may queue a job in one runtime and make it wait in another. The reader's place is then the call.
  const [here, there] = [from.steps[step], to.steps[step]];
  const bothSchedule = [here, there].every((each) => each?.kind === "queued" || each?.kind === "waiting");
  if (bothSchedule && here.place && String(here.place) === String(there.place)) return step;
  const positions = new Map(to.steps.map(({ key }, index) => [key, index]));
  const shared = from.steps.slice(0, step + 1).findLast(({ key }) => positions.has(key));
  return (shared && positions.get(shared.key)) ?? 0;
}

/**
 * Where a tab parts from another: its own parting, or that of a tab which is compared with it.
 * @param {Tab[]} tabs
 * @param {Tab} tab
 */
export function partingOf(tabs, tab) {
  if (tab.parting) return { parting: tab.parting, step: tab.parting.step };
  const parting = tabs.find((other) => other.parting && tabs[other.parting.from] === tab)?.parting;
  return parting ? { parting, step: parting.fromStep } : null;
}

/** The choice of runtime and order. These are buttons and no ARIA tabs, which would claim the arrow keys. */
export class TabBar {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    const { data, say } = viewer;
    this.viewer = viewer;
    this.scroller = new Scroller("tabs", say("runtimes"));
    const choice = (/** @type {Tab} */ tab, /** @type {string} */ title) => ({
      tab,
      button: makeButton("tab", () => viewer.changeTab(tab), title),
    });
    const firsts = data.tabs.filter((tab, index) => tab.group !== data.tabs[index - 1]?.group);
    const races = data.tabs.filter((tab) => data.tabs.some((other) => other !== tab && other.group === tab.group));
    this.runtimes = firsts.map((tab) => choice(tab, tab.runtime));
    this.orders = races.map((tab) => choice(tab, tab.title));
    for (const { button } of this.orders) button.classList.add("order");
    for (const { tab, button } of this.runtimes) {
      const orders = this.orders.filter((order) => order.tab.group === tab.group);
      button.title = tab.runtimeNote;
      this.scroller.content.append(button, ...orders.map((order) => order.button));
    }
    this.reason = make("span", "");
    this.parting = makeButton("parting", () => viewer.explainParting(), makeIcon("parting"), this.reason);
    this.parting.append(make("b", "brief", say("why")));
  }

  /** @param {Tab} current */
  show(current) {
    const { data, say } = this.viewer;
    for (const { tab, button } of this.runtimes) button.ariaPressed = String(tab.group === current.group);
    for (const { tab, button } of this.orders) {
      button.hidden = tab.group !== current.group;
      button.ariaPressed = String(tab === current);
    }
    const pressed = [...this.runtimes, ...this.orders].findLast(({ tab }) => tab === current);
    if (pressed) this.scroller.reveal(pressed.button);
    const found = partingOf(data.tabs, current);
    this.parting.hidden = !found;
    if (!found) return;
    const where = found.step === null ? say("differ") : say("part-at", { step: current.steps[found.step].number });
    this.reason.replaceChildren(make("b", "", where), " ", data.rules[found.parting.rule ?? ""] ?? say("see-why"));
  }
}
