// @runtime node-esm
// A module moves from phase to phase with its awaits, and the order of what it schedules changes with it.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep, setImmediate as turn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { nextTick } from 'node:process';
function probe(where) {
  nextTick(() => console.log(where, 'tick'));
  queueMicrotask(() => console.log(where, 'microtask'));
  setImmediate(() => console.log(where, 'immediate'));
}
probe('top');
await turn();
probe('check');
await sleep(60);
probe('timers');
await turn();
const text = await readFile(fileURLToPath(import.meta.url), 'utf8');
probe('poll');
await new Promise(nextTick);
console.log(text.includes('probe'), typeof __filename);
