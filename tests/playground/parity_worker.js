// The playground's engine, but evaluating Python, so that a test can give puzzles their files.
import { startPython } from "../../playground/engine/host.js";

const address = (name) => new URL(`engine/${name}`, import.meta.url).href;
const read = async (name) => new Uint8Array(await (await fetch(address(name))).arrayBuffer());
const started = startPython({ read, load: (name) => import(address(name)) }, "pyodide.code.eval_code");

addEventListener("message", ({ data }) =>
  started
    .then((evaluate) => evaluate(data))
    .then(
      (result) => postMessage({ result }),
      (error) => postMessage({ error: String(error) }),
    ),
);
