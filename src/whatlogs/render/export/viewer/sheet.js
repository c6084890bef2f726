// @ts-check
import { make, makeIconButton } from "./dom.js";
import { Scroller } from "./scroller.js";

/** @import { Say } from "./dom.js" */

/** The panel that opens over the queues, for an explanation, the answer or a guess. The code stays in view. */
export class Sheet {
  /**
   * @param {Say} say
   * @param {() => void} onClose
   */
  constructor(say, onClose) {
    this.onClose = onClose;
    /** What it shows, or "" while it is closed. */
    this.kind = "";
    /** @type {Element | null} */
    this.opener = null;
    this.title = make("h2", "");
    this.title.tabIndex = -1;
    this.scroller = new Scroller("", say("explanation"));
    const close = makeIconButton("close", say("close"), () => this.close());
    this.element = make("div", "pane sheet", make("div", "heading", this.title, close), this.scroller.element);
    this.element.hidden = true;
  }

  /**
   * @param {string} kind
   * @param {string} title
   * @param {Node[]} content
   */
  open(kind, title, content, takesFocus = true) {
    const hadFocus = this.element.contains(document.activeElement);
    if (!hadFocus) this.opener = document.activeElement;
    this.kind = this.element.dataset.shows = kind;
    this.title.textContent = title;
    this.scroller.content.replaceChildren(...content);
    this.element.hidden = false;
    this.scroller.box.scrollTop = 0;
    this.scroller.showCues();
    if (takesFocus || hadFocus) this.title.focus({ preventScroll: true });
  }

  close() {
    if (!this.kind) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.kind = "";
    this.element.hidden = true;
    this.scroller.content.replaceChildren();
    this.onClose();
    if (!hadFocus) return;
    const canReturn = this.opener?.isConnected && this.opener !== document.body;
    const target = canReturn ? this.opener : this.element.closest(".viewer");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
