// Displays the steps that playback.py has worked out. Text only ever enters the page as a text node.

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const { runtimes, texts } = JSON.parse(find("#data").textContent);
const views = runtimes.flatMap((runtime) => runtime.views);
const PIXELS_PER_STEP = 11;
const MOST_TICKS = 12;
const MOST_MARKED_LINES = 60;

let view;
let step = 0;
let entries = []; // of the console, each with its list item
let blocks = []; // of the timeline, each with the steps that it spans
let marked = []; // source lines, each with its unmarked code
let selected = null;
let fragmentTimer;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Scrolls one box, where scrollIntoView would move the whole page. */
function bringIntoView(box, element) {
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 3;
  if (inner.left < outer.left || inner.right > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
}

// Tabs

function drawTabs(list, tabs) {
  const hadFocus = list.contains(document.activeElement);
  const buttons = tabs.map(({ title, target, isSelected }, index) => {
    const button = make("button", "", title);
    button.tabIndex = isSelected ? 0 : -1;
    button.setAttribute("role", "tab");
    button.setAttribute("aria-selected", isSelected);
    button.setAttribute("aria-controls", "panel");
    button.addEventListener("click", () => isSelected || show(target, 0));
    button.addEventListener("keydown", (event) => {
      const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (wanted === undefined || tabs.length === 1 || event.altKey || event.metaKey) return;
      event.preventDefault();
      show(tabs.at(wanted % tabs.length).target, 0);
    });
    return button;
  });
  list.replaceChildren(...buttons);
  if (hadFocus) list.querySelector('[aria-selected="true"]').focus();
}

function drawChoices() {
  const runtime = runtimes.find((each) => each.views.includes(view));
  drawTabs(
    find("#runtimes"),
    runtimes.map((each) => ({ title: each.title, target: each.views[0], isSelected: each === runtime })),
  );
  drawTabs(
    find("#outcomes"),
    runtime.views.map((each) => ({ title: each.title, target: each, isSelected: each === view })),
  );
  find("#outcomes").hidden = runtime.views.length === 1;
  find("#runtime-note").textContent = runtime.note;
  find("#panel").setAttribute("aria-label", `${runtime.title} · ${view.title}`);
  for (const section of findAll(".view")) section.hidden = section.dataset.view !== view.id;
}

// Source

function markCode(code, start, end) {
  const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  let offset = 0;
  for (const node of nodes) {
    const from = Math.max(start - offset, 0);
    const to = Math.min(end - offset, node.length);
    offset += node.length;
    if (from >= to) continue;
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    range.surroundContents(make("mark", ""));
  }
}

function markSource(place) {
  for (const { line, code } of marked) {
    line.replaceChildren(code);
    line.removeAttribute("aria-current");
  }
  marked = [];
  if (!place) return;
  const [source, first, start, last, end] = place;
  const listing = findAll(".listing")[source];
  const lines = [...listing.children].slice(first, Math.min(last + 1, first + MOST_MARKED_LINES));
  for (const [index, line] of lines.entries()) {
    const code = line.firstChild;
    marked.push({ line, code: code.cloneNode(true) });
    markCode(code, index ? code.textContent.search(/\S|$/) : start, first + index === last ? end : Infinity);
  }
  if (!lines.length) return;
  lines[0].setAttribute("aria-current", "step");
  bringIntoView(listing, lines[0]);
}

// Stack, queues and console

function drawQueues() {
  for (const queue of findAll("#state .queue")) queue.remove();
  for (const { kind, title } of view.queues) {
    const queue = find("#queue").content.firstElementChild.cloneNode(true);
    queue.dataset.kind = kind;
    queue.querySelector("span").textContent = title;
    find("#waiting").before(queue);
  }
  // Each list keeps the room that it will need, so that the page holds still between steps.
  for (const [index, list] of findAll(".place ol").entries()) {
    list.style.setProperty("--rows", Math.max(1, ...view.steps.map((each) => each.lists[index].length)));
  }
  find("#console").style.setProperty("--rows", Math.max(3, entries.length));
}

function fillPlaces() {
  const before = view.steps[step - 1]?.lists;
  for (const [index, list] of findAll(".place ol").entries()) {
    const isNew = (name) => !before?.[index].includes(name);
    const names = view.steps[step].lists[index];
    list.replaceChildren(...names.map((name) => make("li", isNew(name) ? "new" : "", texts[name])));
  }
}

function consoleEntry(entry) {
  const text = make("samp", "", texts[entry.text]);
  if (entry.kind !== "line") return { ...entry, item: make("li", entry.kind, text) };
  const button = make("button", "", make("span", "aside", entry.number), text);
  const drawn = { ...entry, button, item: make("li", "", button) };
  button.setAttribute("aria-controls", "chain");
  button.setAttribute("aria-expanded", false);
  button.addEventListener("click", () => select(selected === drawn ? null : drawn));
  return drawn;
}

function select(entry) {
  selected?.button.setAttribute("aria-expanded", false);
  selected = entry;
  find("#chain").hidden = !entry;
  if (!entry) return;
  entry.button.setAttribute("aria-expanded", true);
  find("#chain h3").textContent = texts[entry.title];
  find("#chain ol").replaceChildren(...entry.chain.map((link) => make("li", "", texts[link])));
  find("#chain").scrollIntoView({ block: "nearest" });
}

function fillConsole() {
  const list = find("#console");
  const printed = entries.filter((entry) => entry.step <= step);
  for (const entry of printed) entry.item.classList.toggle("new", entry.step === step);
  while (list.children.length > printed.length) list.lastChild.remove();
  list.append(...printed.slice(list.children.length).map((entry) => entry.item));
  list.scrollTop = list.scrollHeight;
  if (selected?.step > step) select(null);
}

// Scrubber and timeline

function drawTicks() {
  const last = Math.max(view.steps.length - 1, 1);
  let numbered = -Infinity;
  const ticks = view.iterations.map((iteration) => {
    const hasRoom = iteration.step - numbered >= last / (iteration.number < 100 ? 2 * MOST_TICKS : MOST_TICKS / 2);
    if (hasRoom) numbered = iteration.step;
    const tick = make("span", "", hasRoom ? iteration.number : "");
    tick.style.left = `${(100 * iteration.step) / last}%`;
    return tick;
  });
  find("#ticks").replaceChildren(...ticks);
  find("#scrubber").max = view.steps.length - 1;
}

function placed(element, first, last) {
  element.style.left = `${(100 * first) / view.steps.length}%`;
  element.style.width = `${(100 * (last - first + 1)) / view.steps.length}%`;
  return element;
}

function drawTimeline() {
  const names = find("#lane-names").dataset;
  const kinds = [
    { kind: "iteration", title: names.iteration },
    { kind: "script", title: names.script },
    ...view.queues,
    { kind: "console", title: names.console },
  ];
  const lanes = new Map(kinds.map(({ kind }) => [kind, make("div", "lane")]));
  for (const [kind, lane] of lanes) lane.dataset.kind = kind;
  blocks = [];
  const add = (lane, first, last, label, title) => {
    const element = placed(make("span", "block", make("span", "", label)), first, last);
    lanes.get(lane).append(element);
    blocks.push({ element, first, last, title });
  };
  for (const [index, { step: first, number, title }] of view.iterations.entries()) {
    add("iteration", first, (view.iterations[index + 1]?.step ?? view.steps.length) - 1, number, title);
  }
  for (const job of view.jobs) add(job.lane, job.first, job.last, texts[job.label], texts[job.name]);
  for (const line of view.console) add("console", line.step, line.step, "●", texts[line.text]);
  const gap = view.gap ? [placed(make("div", "break"), view.gap.step, view.gap.step)] : [];
  find("#lane-names").replaceChildren(...kinds.map(({ title }) => make("div", "", title)));
  find("#lanes").replaceChildren(...lanes.values(), ...gap, make("div", "playhead"));
  find("#lanes").style.minWidth = `${view.steps.length * PIXELS_PER_STEP}px`;
}

function movePlayhead() {
  for (const { element, first, last, title } of blocks) {
    element.classList.toggle("future", first > step);
    element.classList.toggle("current", first <= step && step <= last);
    element.title = first > step ? "" : title;
  }
  bringIntoView(find("#lane-window"), placed(find(".playhead"), step, step));
}

// Moving

const lineSteps = () => view.console.map((line) => line.step);
const iterationSteps = () => view.iterations.map((iteration) => iteration.step);
const following = (steps) => steps.find((each) => each > step) ?? step;
const preceding = (steps) => steps.findLast((each) => each < step) ?? step;

const MOVES = {
  first: () => 0,
  last: () => view.steps.length - 1,
  back: () => Math.max(step - 1, 0),
  forward: () => Math.min(step + 1, view.steps.length - 1),
  nextLine: () => following(lineSteps()),
  previousLine: () => preceding(lineSteps()),
  nextIteration: () => following(iterationSteps()),
  previousIteration: () => preceding(iterationSteps()),
};
const KEYS = {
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

function goTo(wanted) {
  step = Math.max(0, Math.min(wanted, view.steps.length - 1));
  const { number, time, what, why, place } = view.steps[step];
  const iteration = view.iterations.findLast((each) => each.step <= step);
  const position = `${number.toLocaleString("en")} / ${view.total} · ${iteration.title} · ${texts[time]}`;
  find("#position").textContent = position;
  find("#scrubber").value = step;
  find("#scrubber").setAttribute("aria-valuetext", position);
  find("#what").textContent = texts[what];
  find("#why").textContent = texts[why];
  // A button that is really disabled would drop the focus.
  for (const button of findAll("[data-move]")) {
    button.setAttribute("aria-disabled", MOVES[button.dataset.move]() === step);
  }
  markSource(place);
  fillPlaces();
  fillConsole();
  movePlayhead();
  // Browsers limit how often the address may change, and a held key would pass that.
  clearTimeout(fragmentTimer);
  fragmentTimer = setTimeout(() => history.replaceState(null, "", `#tab=${view.id}&step=${number}`), 120);
}

function show(wanted, wantedStep) {
  view = wanted;
  select(null);
  entries = [...view.console, ...view.mishaps].sort((a, b) => a.step - b.step).map(consoleEntry);
  find("#console").replaceChildren();
  find("#gap").hidden = !view.gap;
  find("#gap").textContent = view.gap?.text ?? "";
  drawChoices();
  drawQueues();
  drawTicks();
  drawTimeline();
  goTo(wantedStep);
}

function followFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const wanted = views.find((each) => each.id === fragment.get("tab")) ?? views[0];
  show(
    wanted,
    wanted.steps.findLastIndex((each) => each.number <= Number(fragment.get("step"))),
  );
}

function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    goTo(MOVES[KEYS[event.key]]());
  } else if (event.key === "a") {
    const answer = find(".view:not([hidden]) .answer");
    answer.open = !answer.open;
    answer.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Escape") {
    select(null);
  }
}

for (const button of findAll("[data-move]")) button.addEventListener("click", () => goTo(MOVES[button.dataset.move]()));
find("#scrubber").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
find("#chain button").addEventListener("click", () => goTo(selected.step));
find("#lanes").addEventListener("click", (event) => {
  const { left, width } = event.currentTarget.getBoundingClientRect();
  goTo(Math.floor(((event.clientX - left) / width) * view.steps.length));
});
addEventListener("keydown", onKey);
addEventListener("hashchange", followFragment);
document.body.classList.add("scripted");
find("#panel").setAttribute("role", "tabpanel");
followFragment();
