// @ts-check
/** Starts Python. All that it is given of JavaScript is `whatlogs_host`: a few functions from text to JSON. */

import { parseHtml } from "./html.js";
import { find } from "./regex.js";
import { firstRejected, loadGrammars, parse } from "./syntax.js";
import { changeUrl, parseUrl } from "./urls.js";

const GUARDED_BYTES = 36 << 10; // Python puts off freeing in the last 32 kB, and a level takes 16 bytes
const FUNCTIONS = { changeUrl, find, firstRejected, parse, parseHtml, parseUrl };

/**
 * @typedef {object} Files The engine's files, by names such as "whatlogs.zip".
 * @property {(name: string) => Promise<Uint8Array>} read
 * @property {(name: string) => Promise<any>} load Imports a module.
 */

/**
 * Gives a switch that makes Python believe that its stack is nearly full. See whatlogs/native/browser/stack.py.
 * @param {any} module Pyodide's Emscripten module.
 */
function stackGuard(module) {
  return (/** @type {boolean} */ on) => {
    const thread = module._PyThreadState_Get();
    if (on) {
      const bottom = module._emscripten_stack_get_current() - GUARDED_BYTES;
      module._PyUnstable_ThreadState_SetStackProtection(thread, bottom, GUARDED_BYTES);
    } else {
      module.__PyTrash_thread_destroy_chain(thread);
      module._PyUnstable_ThreadState_ResetStackProtection(thread);
    }
  };
}

/**
 * Gives a way to call a Python function, named as `module.function`, from text to text.
 * @param {Files} files
 * @param {string} name
 * @returns {Promise<(text: string) => string>}
 */
export async function startPython(files, name) {
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const starting = files
    .load("vendor/pyodide.mjs")
    .then((module) => module.loadPyodide({ jsglobals: Object.create(null) }));
  const [python, archive] = await Promise.all([starting, files.read("whatlogs.zip"), loadGrammars(files)]);
  const host = Object.entries(FUNCTIONS).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...values) => JSON.stringify(Reflect.apply(call, undefined, values)),
  ]);
  const guardStack = stackGuard(Reflect.get(python, "_module"));
  python.registerJsModule("whatlogs_host", { ...Object.fromEntries(host), guardStack });
  python.unregisterJsModule("pyodide_js");
  python.unpackArchive(archive, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  return python.pyimport(name);
}
