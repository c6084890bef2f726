// @ts-check
import { make, makeButton, makeIcon, makeIconButton, withAttributes } from "./dom.js";
import { Scroller } from "./scroller.js";
import { partingOf } from "./tabs.js";

/** @import { Viewer } from "./viewer.js" */
/** @import { Tab } from "./types.d.ts" */

const MILLISECONDS_PER_STEP = 1300;

/** @param {Tab} tab */
const printingSteps = (tab) => tab.lines.flatMap((line) => line.step ?? []);
/** @param {Tab} tab */
const iterationSteps = (tab) => tab.iterations.map((iteration) => iteration.step);

/** @satisfies {Record<string, (tab: Tab, step: number) => number>} */
export const MOVES = {
  first: () => 0,
  last: (tab) => tab.steps.length - 1,
  back: (_, step) => Math.max(step - 1, 0),
  forward: (tab, step) => Math.min(step + 1, tab.steps.length - 1),
  nextLine: (tab, step) => printingSteps(tab).find((each) => each > step) ?? step,
  previousLine: (tab, step) => printingSteps(tab).findLast((each) => each < step) ?? step,
  nextIteration: (tab, step) => iterationSteps(tab).find((each) => each > step) ?? step,
  previousIteration: (tab, step) => iterationSteps(tab).findLast((each) => each < step) ?? step,
};

/** The step's sentence, the buttons and the timeline. */
export class Player {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    const { say } = viewer;
    this.viewer = viewer;
    this.timer = 0;
    this.narration = new Scroller("narration", say("narration"));
    withAttributes(this.narration.content, { "aria-live": "polite", "aria-atomic": true });
    this.buttons = /** @type {const} */ (["first", "back", "forward", "last", "nextLine", "nextIteration"]).map(
      (move) => ({ move, button: makeIconButton(move, say(move), () => viewer.move(move)) }),
    );
    const [first, back, forward, ...jumps] = this.buttons.map(({ button }) => button);
    forward.classList.add("primary");
    for (const button of [forward, ...jumps.slice(1)]) button.append(make("span", "", button.title));
    this.play = makeIconButton("play", say("play"), () => this.toggle());
    this.position = make("span", "position");
    this.track = make("div", "track");
    this.slider = withAttributes(make("input", ""), { type: "range", min: 0, "aria-label": say("timeline") });
    this.slider.addEventListener("input", () => viewer.goTo(this.slider.valueAsNumber));
    const timeline = make("div", "timeline", this.track, this.slider, this.position);
    const controls = make("div", "controls", this.play, first, back, forward, ...jumps, timeline);
    this.element = make("div", "pane player", this.narration.element, controls);
  }

  toggle() {
    if (this.timer) return this.pause();
    const { viewer } = this;
    viewer.goTo((viewer.step + 1) % viewer.tab.steps.length);
    if (viewer.isAtEnd) return;
    this.timer = window.setInterval(() => {
      viewer.show(viewer.step + 1);
      if (viewer.isAtEnd) this.pause();
    }, MILLISECONDS_PER_STEP);
    this.drawPlayButton("pause");
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.drawPlayButton("play");
  }

  /** @param {"play" | "pause"} name */
  drawPlayButton(name) {
    this.play.replaceChildren(makeIcon(name));
    this.play.title = this.play.ariaLabel = this.viewer.say(name);
    this.narration.content.ariaLive = name === "play" ? "polite" : "off";
  }

  show() {
    const { data, say, tab, step } = this.viewer;
    const { number, time, what, why, rule } = tab.steps[step];
    const reason = make("p", "why", data.texts[why]);
    if (rule && data.rules[rule]) {
      reason.append(
        " ",
        makeButton("rule", () => this.viewer.explainRule(rule), rule),
      );
    }
    const gap = tab.gap?.step === step ? [make("p", "gap", tab.gap.text)] : [];
    this.narration.content.replaceChildren(...gap, make("p", "what", data.texts[what]), reason);
    this.narration.box.scrollTop = 0;
    this.narration.showCues();
    const count = `${number.toLocaleString("en")} / ${tab.totalSteps.toLocaleString("en")}`;
    const iteration = tab.iterations.findLast((each) => each.step <= step);
    this.position.replaceChildren(
      make("b", "", count),
      make("span", "iteration", iteration ? ` · ${iteration.title}` : ""),
      ` · ${data.texts[time]}`,
    );
    this.slider.max = String(tab.steps.length - 1);
    this.slider.value = String(step);
    this.slider.ariaValueText = say("position", { position: this.position.textContent });
    // A button that is really disabled would drop the focus.
    for (const { move, button } of this.buttons) button.ariaDisabled = String(MOVES[move](tab, step) === step);
    this.drawTrack();
  }

  /** The jobs that have run so far. Those to come would tell the order. */
  drawTrack() {
    const { data, tab, step } = this.viewer;
    const percent = (/** @type {number} */ steps) => `${(100 * steps) / Math.max(tab.steps.length - 1, 1)}%`;
    const at = (/** @type {string} */ className, /** @type {number} */ first) => {
      const element = make("span", className);
      element.style.left = percent(first);
      return element;
    };
    const blocks = tab.jobs
      .filter((job) => job.first <= step)
      .map(({ lane, first, last }) => {
        const block = withAttributes(at("block", first), { "data-kind": lane });
        block.style.width = percent(Math.min(last + 1, step) - first);
        return block;
      });
    const parting = partingOf(data.tabs, tab)?.step ?? null;
    this.track.replaceChildren(...blocks, ...(parting === null ? [] : [at("fork", parting)]));
  }
}
