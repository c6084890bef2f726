// @runtime node node-esm
// A rejected listener of an EventTarget is an uncaught exception, not an unhandled rejection.
process.on('unhandledRejection', (error) => console.log('unhandledRejection', error.message));
process.on('uncaughtException', (error) => console.log('uncaughtException', error.message));
const target = new EventTarget();
target.addEventListener('save', async () => { console.log('saving'); await null; throw new Error('disk full'); });
target.addEventListener('save', () => console.log('second listener'));
setTimeout(() => {
  target.dispatchEvent(new Event('save'));
  Promise.resolve().then(() => console.log('p1')).then(() => console.log('p2')).then(() => console.log('p3'));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => { console.log('immediate'); Promise.reject(new Error('plain')); });
}, 20);
