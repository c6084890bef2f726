// @runtime node
// Work split by ticks starves an immediate; split by scheduler.yield it does not.
const { scheduler } = require('timers/promises');
async function crunch(name, pause) {
  for (let part = 1; part <= 3; part++) { process.stdout.write(`${name}${part} `); await pause(); }
  process.stdout.write('\n', () => console.log(name, 'flushed'));
}
async function main() {
  const pauses = { tick: () => new Promise(process.nextTick), micro: () => null, yield: () => scheduler.yield() };
  for (const [name, pause] of Object.entries(pauses)) {
    setImmediate(() => console.log('[immediate during', name + ']'));
    await crunch(name, pause);
    await scheduler.wait(50);
  }
}
const start = process.hrtime.bigint();
main().then(() => console.log('took long enough', process.hrtime.bigint() - start > 100000000n));
