// @ts-check
// Finding and making elements. Strings become text nodes, so a puzzle's characters never become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input, a select or a text area. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} className @param {() => void} action @param {(Node | string)[]} children */
export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

/** Replaces a select's options and keeps its choice. @param {string} id @param {string[][]} options Value and text. */
export function setOptions(id, options) {
  const chosen = field(id).value;
  byId(id).replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
}
