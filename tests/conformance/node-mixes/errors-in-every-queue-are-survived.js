// @runtime node node-esm
// An uncaughtException listener outlives throws from a tick, a microtask, an immediate and a timer.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
const fail = (message) => () => { throw new Error(message); };
setTimeout(() => {
  process.nextTick(fail('tick'));
  process.nextTick(() => console.log('second tick'));
  queueMicrotask(fail('microtask'));
  Promise.resolve().then(fail('promise'));
  setImmediate(() => console.log('first immediate'));
  setImmediate(() => {
    Promise.resolve().then(() => console.log('promise of the thrower'));
    setImmediate(() => console.log('nested immediate'));
    throw new Error('immediate');
  });
}, 40);
setTimeout(fail('timer'), 140);
setTimeout(() => console.log('the end'), 240);
