// @ts-check
import { make, withAttributes } from "./dom.js";

/** A box that scrolls, and shows a cue at each edge that has more beyond it. */
export class Scroller {
  /**
   * @param {string} className
   * @param {string} label
   */
  constructor(className, label) {
    this.content = make("div", "content");
    this.box = withAttributes(make("div", "box", this.content), { role: "group", "aria-label": label });
    this.element = make("div", `scroller ${className}`, this.box);
    this.box.addEventListener("scroll", () => this.showCues());
    this.observer = new ResizeObserver(() => this.showCues());
    this.observer.observe(this.box);
    this.observer.observe(this.content);
  }

  showCues() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = this.box;
    const beyond = {
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    const edges = Object.entries(beyond).flatMap(([edge, pixels]) => (pixels > 6 ? [edge] : []));
    this.element.dataset.more = edges.join(" ");
    this.box.tabIndex = scrollHeight > clientHeight || scrollWidth > clientWidth ? 0 : -1;
  }

  /**
   * Scrolls this box alone, where scrollIntoView would move the whole page.
   * @param {Element} element
   */
  reveal(element) {
    const outer = this.box.getBoundingClientRect();
    const inner = element.getBoundingClientRect();
    const margin = Math.min(20, Math.max(0, outer.height - inner.height) / 2);
    if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
      this.box.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
    }
    if (inner.left < outer.left || inner.right > outer.right) this.box.scrollLeft += inner.left - outer.left - 24;
    this.showCues();
  }
}
