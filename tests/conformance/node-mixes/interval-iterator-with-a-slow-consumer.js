// @runtime node-esm
// Beats pile up while the consumer sleeps, and an abort ends the loop with an error.
import { setInterval as every, setTimeout as sleep } from 'node:timers/promises';
const controller = new AbortController();
let count = 0;
try {
  for await (const word of every(100, 'beat', { signal: controller.signal })) {
    console.log(word, ++count);
    setImmediate((n) => console.log('immediate', n), count);
    Promise.resolve().then(() => console.log('p1')).then(() => console.log('p2')).then(() => console.log('p3'));
    if (count === 1) await sleep(250);
    if (count === 4) setTimeout(() => { controller.abort(); console.log('aborted'); }, 20);
  }
} catch (error) {
  console.log(error.name, error.cause.name);
}
console.log('done');
