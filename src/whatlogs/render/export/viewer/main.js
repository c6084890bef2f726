// @ts-check
// The viewer of the export and the playground. It shows steps that whatlogs has worked out, and runs none of the puzzle.
import { make } from "./dom.js";
import { Viewer } from "./viewer.js";

/** @import { MOVES } from "./player.js" */
/** @import { ViewerData } from "./types.d.ts" */

/**
 * @typedef {object} ViewerOptions
 * @property {boolean} [address] Keep the tab and the step in the address, as `#tab=node-2&step=14`.
 * @property {boolean} [globalKeys] Take keys from the whole page, and not only while the focus is in the viewer.
 * @property {boolean} [heading] Show the question as the page's heading.
 * @property {string} [tab] The id of the tab to start on.
 * @property {number} [step] The number of the step to start on. `Infinity` is the last.
 * @property {(place: { tab: string, step: number }) => void} [onMove] Told of each step that is shown.
 */

/** @type {Record<string, keyof typeof MOVES>} */
const MOVE_KEYS = {
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  h: "back",
  ArrowRight: "forward",
  l: "forward",
  n: "nextLine",
  p: "previousLine",
  "]": "nextIteration",
  "[": "previousIteration",
};

/**
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 */
function pressKey(viewer, event) {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  if (key === "Escape" && viewer.sheet.kind) viewer.sheet.close();
  else if (isIn("input:not([type=range]), textarea, select, [contenteditable]")) return;
  else if (Object.hasOwn(MOVE_KEYS, key)) viewer.move(MOVE_KEYS[key]);
  else if (key === "a") viewer.toggleAnswer();
  else if (key === " " && !isIn("button, summary, .sheet")) viewer.player.toggle();
  else return;
  event.preventDefault();
}

/**
 * Fills `root`, which must have a height, with the viewer.
 * @param {HTMLElement} root
 * @param {ViewerData} data
 * @param {ViewerOptions} [options]
 */
export function mountViewer(root, data, options = {}) {
  const listening = new AbortController();
  const { signal } = listening;
  let addressTimer = 0;
  const viewer = new Viewer(data, () => {
    const place = { tab: viewer.tab.id, step: viewer.tab.steps[viewer.step].number };
    options.onMove?.(place);
    if (!options.address) return;
    // Browsers limit how often the address may change, and a held key would pass that.
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => history.replaceState(null, "", `#tab=${place.tab}&step=${place.step}`), 120);
  });

  const openAt = (/** @type {string | null | undefined} */ id, number = 0) => {
    const tab = data.tabs.find((each) => each.id === id) ?? data.tabs[0];
    const step = tab.steps.findLastIndex((each) => each.number <= number);
    viewer.open(tab, step);
  };
  const followAddress = () => {
    const fragment = new URLSearchParams(location.hash.slice(1));
    openAt(fragment.get("tab"), Number(fragment.get("step")));
  };

  if (options.heading) viewer.bar.prepend(make("h1", "", viewer.say("question")));
  root.replaceChildren(viewer.element);
  const keyboard = options.globalKeys ? document.documentElement : viewer.element;
  keyboard.addEventListener("keydown", (event) => pressKey(viewer, event), { signal });
  if (options.address) {
    addEventListener("hashchange", followAddress, { signal });
    followAddress();
  } else {
    openAt(options.tab, options.step);
  }

  return {
    destroy() {
      listening.abort();
      clearTimeout(addressTimer);
      viewer.player.pause();
      viewer.element.remove();
    },
  };
}
