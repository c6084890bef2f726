// @ts-check
import { CodePane } from "./code.js";
import { ConsolePane } from "./console.js";
import { labelsOf, make, makeButton, makeIconButton, withAttributes } from "./dom.js";
import { drawAnswer, drawParting, drawWhy } from "./explanations.js";
import { drawGuessForm, markGuess } from "./guess.js";
import { LoopPane } from "./loop.js";
import { MOVES, Player } from "./player.js";
import { Sheet } from "./sheet.js";
import { matchingStep, partingOf, TabBar } from "./tabs.js";

/** @import { Line, Tab, ViewerData } from "./types.d.ts" */

/** Holds the tab and the step, and keeps the panes in line with them. */
export class Viewer {
  /**
   * @param {ViewerData} data
   * @param {() => void} onMove
   */
  constructor(data, onMove) {
    const say = labelsOf(data.labels);
    this.data = data;
    this.say = say;
    this.onMove = onMove;
    this.tab = data.tabs[0];
    this.step = 0;
    this.code = new CodePane(data, say);
    this.loop = new LoopPane(data, say);
    this.console = new ConsolePane(say, (line) => this.explain(line));
    this.sheet = new Sheet(say, () => {
      this.console.select(null);
      this.code.mark(this.tab.steps[this.step].place);
    });
    /** @type {Player} */
    this.player = new Player(this);
    /** @type {TabBar} */
    this.tabs = new TabBar(this);
    this.guess = drawGuessForm(say, (guess) => this.check(guess));
    this.guessButton = makeButton("outlined", () => this.askForGuess(), say("guess"));
    this.verdict = withAttributes(make("div", "verdict"), { role: "status" });
    const answerButton = makeButton("outlined", () => this.toggleAnswer(), say("answer"));
    const actions = make("div", "actions", this.guessButton, answerButton);
    this.bar = make("div", "bar", this.tabs.scroller.element, this.tabs.parting, actions);
    const panes = [this.code, this.loop, this.console, this.sheet].map((pane) => pane.element);
    const layout = make("div", "layout", this.bar, ...panes, this.verdict, this.player.element);
    this.element = withAttributes(make("div", "viewer", layout), { lang: data.language, tabindex: -1 });
  }

  get isAtEnd() {
    return this.step === this.tab.steps.length - 1;
  }

  /**
   * @param {Tab} tab
   * @param {number} step
   */
  open(tab, step) {
    this.tab = tab;
    this.step = Math.max(0, Math.min(step, tab.steps.length - 1));
    this.guessButton.hidden = !tab.expected;
    this.code.variables.element.hidden = !tab.scopes.some((scope) => scope.variables.length);
    this.verdict.replaceChildren();
    this.tabs.show(tab);
    this.loop.open(tab);
    this.goTo(this.step);
  }

  /** @param {Tab} tab */
  changeTab(tab) {
    const { kind } = this.sheet;
    this.open(tab, matchingStep(this.tab, this.step, tab));
    if (kind === "answer") this.showAnswer(false);
  }

  /** @param {keyof typeof MOVES} move */
  move(move) {
    this.goTo(MOVES[move](this.tab, this.step));
  }

  /**
   * Goes to a step at the reader's wish, which stops the playing.
   * @param {number} step
   */
  goTo(step) {
    this.player.pause();
    this.show(step);
  }

  /** @param {number} index */
  show(index) {
    const { tab } = this;
    const step = tab.steps[index];
    const isAdjacent = Math.abs(index - this.step) === 1;
    const hadFocus = this.element.contains(document.activeElement);
    const arrivesAtEnd = index === tab.steps.length - 1 && index > this.step;
    this.step = index;
    this.console.show(tab, index);
    this.sheet.close();
    this.code.mark(step.place);
    this.code.showVariables(tab.scopes[step.scope ?? -1], tab.scopes[tab.steps[index - 1]?.scope ?? -1]);
    this.loop.show(tab, step, isAdjacent);
    this.player.show();
    if (arrivesAtEnd) this.showAnswer(false);
    // The keys must go on working when what had the focus is gone.
    const focused = this.element.querySelector(":focus");
    if (hadFocus && (!focused || getComputedStyle(focused).visibility === "hidden"))
      this.element.focus({ preventScroll: true });
    this.onMove();
  }

  /** @param {Line} line */
  explain(line) {
    if (!line.why) return;
    this.player.pause();
    this.sheet.open("why", this.say("why-title"), drawWhy(this, line, line.why));
    this.console.select(line);
    if (line.step !== null) this.code.mark(this.tab.steps[line.step].place);
  }

  /** @param {string} rule */
  explainRule(rule) {
    this.player.pause();
    this.sheet.open("rule", rule, [make("p", "", this.data.rules[rule])]);
  }

  explainParting() {
    const found = partingOf(this.data.tabs, this.tab);
    if (!found) return;
    this.player.pause();
    this.sheet.open("parting", this.say("parting-title"), drawParting(this, found.parting, found.step));
  }

  /** @param {boolean} takesFocus */
  showAnswer(takesFocus) {
    this.player.pause();
    this.code.showComments();
    this.console.select(null);
    this.sheet.open("answer", this.say("answer"), drawAnswer(this), takesFocus);
  }

  toggleAnswer() {
    if (this.sheet.kind === "answer") this.sheet.close();
    else this.showAnswer(true);
  }

  askForGuess() {
    this.player.pause();
    this.sheet.open("guess", this.say("question"), [this.guess.form]);
    this.guess.input.focus();
  }

  /** @param {string} guess */
  check(guess) {
    const { grade, text, tab, step } = markGuess(guess, this.tab, this.data, this.say);
    this.open(tab, step);
    if (grade === "right") this.showAnswer(false);
    const dismiss = makeIconButton("close", this.say("dismiss"), () => {
      this.verdict.replaceChildren();
      this.guessButton.focus();
    });
    this.verdict.dataset.grade = grade;
    this.verdict.replaceChildren(make("p", "", text), dismiss);
    this.code.drawMark();
    this.console.scroller.box.scrollTop = this.console.scroller.box.scrollHeight;
  }
}
