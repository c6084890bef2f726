// @ts-check
/** Starts Python. All that it is given of JavaScript is `whatlogs_host`: a few functions from text to JSON. */

import { parseHtml } from "./html.js";
import { find } from "./regex.js";
import { firstRejected, loadGrammars, parse } from "./syntax.js";
import { changeUrl, parseUrl } from "./urls.js";

const FUNCTIONS = { changeUrl, find, firstRejected, parse, parseHtml, parseUrl };

/**
 * @typedef {object} Files The engine's files, by names such as "whatlogs.zip".
 * @property {(name: string) => Promise<Uint8Array>} read
 * @property {(name: string) => Promise<any>} load Imports a module.
 */

/** @param {Files} files */
export async function startPython(files) {
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const starting = files
    .load("vendor/pyodide.mjs")
    .then((module) => module.loadPyodide({ jsglobals: Object.create(null) }));
  const [python, archive] = await Promise.all([starting, files.read("whatlogs.zip"), loadGrammars(files)]);
  const host = Object.entries(FUNCTIONS).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...values) => JSON.stringify(Reflect.apply(call, undefined, values)),
  ]);
  python.registerJsModule("whatlogs_host", Object.fromEntries(host));
  python.unregisterJsModule("pyodide_js");
  python.unpackArchive(archive, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  return python;
}
