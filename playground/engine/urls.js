// @ts-check
/** URLs for whatlogs/native/browser/urls.py. Each function gives the parts of a URL, or null if it is invalid. */

const PARTS = /** @type {const} */ ([
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
]);

/** @param {() => URL} make */
function partsOf(make) {
  try {
    const url = make();
    const parts = Object.fromEntries(PARTS.map((part) => [part, url[part]]));
    // The standard leaves this origin to each browser.
    return url.protocol === "file:" ? { ...parts, origin: "null" } : parts;
  } catch {
    return null;
  }
}

/** @param {string} text @param {string} [base] */
export function parseUrl(text, base) {
  return partsOf(() => new URL(text, base));
}

/** @param {string} href @param {string} part @param {string} value */
export function changeUrl(href, part, value) {
  return partsOf(() => Object.assign(new URL(href), { [part]: value }));
}
