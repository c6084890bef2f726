// @ts-check
import { make, withAttributes } from "./dom.js";
import { Scroller } from "./scroller.js";

/** @import { Say } from "./dom.js" */
/** @import { Step, Tab, ViewerData } from "./types.d.ts" */

const TRAVEL = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** The stack, the queues and what waits, in a lane for each agent. A job moves from one to the next. */
export class LoopPane {
  /**
   * @param {ViewerData} data
   * @param {Say} say
   */
  constructor(data, say) {
    this.texts = data.texts;
    this.say = say;
    this.scroller = new Scroller("lanes", say("loop"));
    this.element = make("div", "pane loop", this.scroller.element);
    /** @type {{ element: HTMLElement, lists: HTMLElement[] }[]} */
    this.lanes = [];
    /** @type {Map<string, HTMLElement>} */
    this.chips = new Map();
  }

  /** @param {Tab} tab */
  open(tab) {
    const places = [
      { kind: "stack", title: this.say("stack"), hint: this.say("stack-hint") },
      ...tab.queues.map((queue) => ({ ...queue, hint: this.say("queue-hint") })),
      { kind: "waiting", title: this.say("waiting"), hint: this.say("waiting-hint") },
    ];
    this.lanes = tab.agents.map((name) => {
      const element = make("div", "lane", ...(tab.agents.length > 1 ? [make("p", "agent", name)] : []));
      const lists = places.map(({ kind, title, hint }) => {
        const list = withAttributes(make("ol", ""), { "aria-label": title });
        const caption = make("p", "caption", title, make("small", "", hint));
        element.append(withAttributes(make("div", "place", caption, list), { "data-kind": kind }));
        return list;
      });
      return { element, lists };
    });
    this.scroller.content.replaceChildren(...this.lanes.map((lane) => lane.element));
  }

  /**
   * @param {Tab} tab
   * @param {Step} step
   * @param {boolean} isAdjacent Whether this is one step from the last, so that movement means something.
   */
  show(tab, step, isAdjacent) {
    const moves = isAdjacent && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = new Map([...(moves ? this.chips : [])].map(([id, chip]) => [id, chip.getBoundingClientRect()]));
    this.chips.clear();
    for (const [agent, lane] of this.lanes.entries()) {
      lane.element.classList.toggle("acting", agent === step.agent);
      for (const [index, list] of lane.lists.entries()) {
        const { items, more } = tab.lists[step.lanes[agent]?.[index]] ?? { items: [] };
        const chips = items.map(([id, label, name]) => {
          const text = this.texts[name];
          const rest = label && text.startsWith(label) ? text.slice(label.length).trimStart() : text;
          const chip = make("li", id === step.job ? "job moved" : "job", make("b", "", label && `${label} `), rest);
          this.chips.set(id, withAttributes(chip, { title: text }));
          return chip;
        });
        list.replaceChildren(...chips, ...(more === undefined ? [] : [make("li", "faint", this.texts[more])]));
      }
    }
    this.scroller.reveal(this.chips.get(step.job ?? "") ?? this.lanes[step.agent].lists[0]);
    if (moves) for (const [id, chip] of this.chips) travel(chip, before.get(id));
  }
}

/**
 * @param {HTMLElement} chip
 * @param {DOMRect | undefined} from
 */
function travel(chip, from) {
  if (!from) {
    chip.animate({ scale: [0.8, 1] }, TRAVEL);
    return;
  }
  const to = chip.getBoundingClientRect();
  const [x, y] = [from.left - to.left, from.top - to.top];
  if (x || y) chip.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TRAVEL);
}
