// @ts-check
/**
 * The web worker that runs whatlogs. It posts `{progress}` (from 0 to 1), then `{ready: true}` or `{error}`, and answers
 * `{id, request}` with `{id, response}`. A reply with `fatal: true` means that Python has died: start another worker.
 */

import { startPython } from "./host.js";
import { GRAMMARS } from "./syntax.js";

const STEPS = GRAMMARS.length + 5; // two more files, and Python's start, which counts as three
const WAYS_OUT = [
  "BroadcastChannel",
  "EventSource",
  "FontFace",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "Worker",
  "XMLHttpRequest",
  "caches",
  "fetch",
  "importScripts",
  "indexedDB",
  "navigator",
];

/** Python cannot word this, since it has stopped. */
const GAVE_UP = {
  en: "This is too deep or too large for whatlogs in a browser. The whatlogs command has more room.",
  zh: "这段代码嵌套太深或规模太大，浏览器里的 whatlogs 无法处理。可以改用 whatlogs 命令行。",
};

let done = 0;
function advance(steps = 1) {
  done += steps;
  postMessage({ progress: done / STEPS });
}

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function read(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  advance();
  return bytes;
}

/** A puzzle is only data to Python. Even so, nothing is left here that could send it anywhere. */
function dropNetwork() {
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  }
}

/** @returns {Promise<(request: string) => string>} */
async function start() {
  const handle = await startPython({ read, load: (name) => import(address(name)) }, "whatlogs.playground.handle");
  dropNetwork();
  advance(3);
  return handle;
}

const started = start();
started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ error: String(error) }),
);

addEventListener("message", async ({ data: { id, request } }) => {
  try {
    const handle = await started;
    postMessage({ id, response: JSON.parse(handle(JSON.stringify(request))) });
  } catch (error) {
    const fatal = !(error instanceof Error && error.name === "PythonError");
    // The cause's own words, such as "Maximum call stack size exceeded", would pass for what the puzzle prints.
    postMessage({ id, response: { error: request.lang === "zh" ? GAVE_UP.zh : GAVE_UP.en }, fatal });
    console.warn(error);
  }
});
