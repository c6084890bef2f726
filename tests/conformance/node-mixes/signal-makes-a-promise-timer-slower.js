// @runtime node
// A promise timer that has a signal settles several microtasks after one that has none would.
const { setImmediate: turn, setTimeout: sleep } = require('timers/promises');
const { signal } = new AbortController();
async function withDeadline(name, ms, limit) {
  const controller = new AbortController();
  const deadline = sleep(limit, 'timeout', { signal: controller.signal });
  try {
    return await Promise.race([sleep(ms, name, { signal: controller.signal }), deadline]);
  } finally {
    controller.abort();
    console.log('cleanup', name);
  }
}
withDeadline('quick', 40, 400).then(console.log);
withDeadline('slow', 400, 120).then(console.log);
turn('with signal', { signal }).then(console.log);
setImmediate(() => console.log('plain immediate'));
sleep(900, 'unreferenced', { ref: false }).then(console.log);
process.on('exit', () => console.log('exit'));
