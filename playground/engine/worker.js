// @ts-check
/**
 * The web worker that runs whatlogs. It posts `{progress}` (from 0 to 1), then `{ready: true}` or `{error}`, and answers
 * `{id, request}` with `{id, response}`. A reply with `fatal: true` means that Python has died: start another worker.
 */

import { startPython } from "./host.js";
import { GRAMMARS } from "./syntax.js";

const STEPS = GRAMMARS.length + 5; // two more files, Python's start, which counts twice, and the package's import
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
  const python = await startPython({ read, load: (name) => import(address(name)) });
  advance(2);
  const handle = python.runPython("from whatlogs.playground import handle; handle");
  dropNetwork();
  advance();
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
    postMessage({ id, response: { error: String(error).trim().split("\n").at(-1) }, fatal });
  }
});
