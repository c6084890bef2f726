// @ts-check
import { make, makeButton } from "./dom.js";
import { Scroller } from "./scroller.js";

/** @import { Say } from "./dom.js" */
/** @import { Line, Tab } from "./types.d.ts" */

/**
 * As much of a line as has been written by a step.
 * @param {Line} line
 */
export function textOfLine(line, step = Infinity) {
  return line.pieces.map(([from, text]) => (from <= step ? text : "")).join("");
}

/**
 * A line of output, which is a button if it has an explanation.
 * @param {Line} line
 * @param {Say} say
 * @param {((line: Line) => void) | null} explain
 */
export function drawLine(line, say, explain, step = Infinity) {
  const parts = [
    make("span", "number", line.number ? `#${line.number}` : ""),
    make("samp", "", textOfLine(line, step)),
  ];
  const body =
    explain && line.why
      ? makeButton("printed", () => explain(line), ...parts, make("span", "ask", say("why")))
      : make("div", "printed", ...parts);
  return make("li", `is-${line.kind}`, body);
}

/** What has been printed so far. */
export class ConsolePane {
  /**
   * @param {Say} say
   * @param {(line: Line) => void} explain
   */
  constructor(say, explain) {
    this.say = say;
    this.explain = explain;
    this.list = make("ol", "output");
    this.scroller = new Scroller("", say("console"));
    this.scroller.content.append(this.list, make("p", "placeholder", say("console-empty")));
    this.element = make("div", "pane console", make("p", "caption", say("console")), this.scroller.element);
    /** @type {{ line: Line, pieces: number, item: HTMLElement }[]} */
    this.drawn = [];
  }

  /**
   * @param {Tab} tab
   * @param {number} step
   */
  show(tab, step) {
    const lines = tab.lines.filter((line) => line.pieces[0][0] <= step);
    let hasChanged = false;
    // Lines that stay are left alone, so that they keep the focus.
    for (const { item } of this.drawn.splice(lines.length)) item.remove();
    for (const [index, line] of lines.entries()) {
      const pieces = line.pieces.filter(([from]) => from <= step).length;
      const old = this.drawn[index];
      if (old?.line !== line || old.pieces !== pieces) {
        // The explanation quotes the whole line, so it waits for the last piece.
        const item = drawLine(line, this.say, pieces === line.pieces.length ? this.explain : null, step);
        if (old) old.item.replaceWith(item);
        else this.list.append(item);
        this.drawn[index] = { line, pieces, item };
        hasChanged = true;
      }
      this.drawn[index].item.classList.toggle("new", line.pieces[pieces - 1][0] === step);
    }
    if (hasChanged) this.scroller.box.scrollTop = this.scroller.box.scrollHeight;
    this.scroller.showCues();
  }

  /** @param {Line | null} selected */
  select(selected) {
    for (const { line, item } of this.drawn) item.classList.toggle("selected", line === selected);
  }
}
