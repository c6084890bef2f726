// @ts-check
// Building elements. Text only ever enters the page as a text node.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function makeButton(className, action, ...children) {
  const button = make("button", className, ...children);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

const ICON_PATHS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  nextLine: "M5 7l5 5-5 5M13 17h6",
  nextIteration: "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.5H13",
  close: "M7 7l10 10M17 7L7 17",
  parting: "M3 12h6l6-6h6M9 12l6 6h6",
};

/** @typedef {keyof typeof ICON_PATHS} IconName */

/** @param {IconName} name */
export function makeIcon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const icon = withAttributes(document.createElementNS(namespace, "svg"), {
    viewBox: "0 0 24 24",
    "aria-hidden": true,
  });
  icon.append(withAttributes(document.createElementNS(namespace, "path"), { d: ICON_PATHS[name] }));
  return icon;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} action
 */
export function makeIconButton(name, label, action) {
  const button = makeButton("icon", action, makeIcon(name));
  return withAttributes(button, { "aria-label": label, title: label, "data-action": name });
}

/** @typedef {(key: string, details?: Record<string, string | number>) => string} Say */

/**
 * Gives the function that fills in a label's placeholders.
 * @param {Record<string, string>} labels
 * @returns {Say}
 */
export function labelsOf(labels) {
  return (key, details = {}) => labels[key].replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}
