// @ts-check
import { make, makeButton, withAttributes } from "./dom.js";
import { Scroller } from "./scroller.js";

/** @import { Say } from "./dom.js" */
/** @import { CodeLine, Place, Scope, ViewerData } from "./types.d.ts" */

const MOST_MARKED_LINES = 60;

/**
 * A line's tokens, with those between two columns marked.
 * @param {CodeLine} line
 * @param {boolean} withComments
 */
function drawTokens(line, withComments, start = 0, end = 0) {
  const code = make("code", "");
  const mark = make("mark", "");
  let column = 0;
  for (const [text, kind] of line.tokens) {
    const [from, to] = [Math.max(start - column, 0), Math.max(end - column, 0)];
    column += text.length;
    if (kind === "directive" || (kind === "spoiler" && !withComments)) continue;
    const token = (/** @type {string} */ part) => (part ? [make("span", kind && `token-${kind}`, part)] : []);
    code.append(...token(text.slice(0, from)));
    mark.append(...token(text.slice(from, to)));
    if (mark.firstChild && !mark.parentNode) code.append(mark);
    code.append(...token(text.slice(Math.max(from, to))));
  }
  // A line that wraps hangs from its own indentation.
  code.style.setProperty("--indent", String(Math.min(code.textContent.search(/\S|$/), 16) + 2));
  return code;
}

/** The puzzle's files, one at a time, and the variables in scope. */
export class CodePane {
  /**
   * @param {ViewerData} data
   * @param {Say} say
   */
  constructor(data, say) {
    this.data = data;
    this.say = say;
    this.file = 0;
    this.withComments = false;
    /** @type {Place | null} */
    this.place = null;
    /** @type {HTMLElement[]} */
    this.rows = [];
    /** @type {number[]} */
    this.marked = [];
    this.listing = new Scroller("listing", say("code"));
    this.variables = new Scroller("variables", say("variables"));
    this.names = new Scroller("files", say("files"));
    this.buttons = data.files.map(({ name, title }, index) =>
      withAttributes(
        makeButton("tab", () => this.open(index), name),
        { title },
      ),
    );
    this.names.content.append(...this.buttons);
    this.names.element.hidden = data.files.length === 1;
    this.element = make("div", "pane code", this.names.element, this.listing.element, this.variables.element);
    this.open(0);
  }

  /** @param {number} file */
  open(file) {
    this.file = file;
    for (const [index, button] of this.buttons.entries()) button.ariaPressed = String(index === file);
    this.rows = this.data.files[file].lines.map((line, index) => {
      const row = withAttributes(make("div", "row", drawTokens(line, this.withComments)), { "data-line": index + 1 });
      row.hidden = line.hidden === "always" || (line.hidden === "spoiler" && !this.withComments);
      return row;
    });
    const setting = file ? [] : this.data.setting.map((text) => make("p", "setting", text));
    this.listing.content.replaceChildren(...setting, ...this.rows);
    this.listing.box.scrollTop = 0;
    this.names.reveal(this.buttons[file]);
    this.marked = [];
    this.drawMark();
  }

  showComments() {
    if (this.withComments) return;
    this.withComments = true;
    this.open(this.file);
  }

  /** @param {Place | null} place */
  mark(place) {
    this.place = place;
    if (place && place[0] !== this.file) this.open(place[0]);
    else this.drawMark();
  }

  drawMark() {
    const { lines } = this.data.files[this.file];
    for (const index of this.marked.splice(0)) {
      this.rows[index].replaceChildren(drawTokens(lines[index], this.withComments));
      this.rows[index].ariaCurrent = null;
    }
    if (this.place?.[0] !== this.file) return;
    const [, first, start, last, end] = this.place;
    for (let index = first; index <= Math.min(last, first + MOST_MARKED_LINES, lines.length - 1); index++) {
      const from = index === first ? start : this.rows[index].textContent.search(/\S|$/);
      this.rows[index].replaceChildren(
        drawTokens(lines[index], this.withComments, from, index < last ? Infinity : end),
      );
      this.marked.push(index);
    }
    if (!this.marked.length) return;
    this.rows[first].ariaCurrent = "step";
    this.listing.reveal(this.rows[first]);
  }

  /**
   * @param {Scope | undefined} scope
   * @param {Scope | undefined} before The scope one step earlier, to mark what has changed.
   */
  showVariables(scope, before) {
    const { texts } = this.data;
    const items = (scope?.variables ?? []).map(([name, value, kind]) => {
      const earlier = before?.variables.find((each) => each[0] === name && each[2] === kind);
      const shown = value === null ? make("i", "", this.say("uninitialised")) : texts[value];
      const className = earlier && earlier[1] !== value ? "variable changed" : "variable";
      return make("code", className, make("b", "", texts[name]), " = ", shown);
    });
    if (scope?.more !== undefined) items.push(make("span", "faint", texts[scope.more]));
    if (!items.length) items.push(make("span", "faint", "—"));
    this.variables.content.replaceChildren(make("span", "caption", this.say("variables")), ...items);
    this.variables.showCues();
  }
}
