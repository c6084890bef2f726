// @runtime node
const { AsyncLocalStorage } = require('async_hooks');
const fs = require('fs');
const s = new AsyncLocalStorage(), t = new AsyncLocalStorage({ defaultValue: 'd', name: 't' });
const say = (what) => () => console.log(what, s.getStore(), t.getStore());
let open, snap, bound;
const gate = new Promise((r) => (open = r));
process.on('unhandledRejection', say('rejection'));
process.on('uncaughtException', say('exception'));
process.on('exit', say('exit'));
process.once('beforeExit', say('beforeExit'));
s.run('a', (x) => {
  process.nextTick(say('tick' + x)); queueMicrotask(say('micro')); gate.then(say('then'));
  setImmediate(() => fs.readFile(__filename, () => { say('file')(); setTimeout(() => { throw 1; }); }));
  snap = AsyncLocalStorage.snapshot(); bound = AsyncLocalStorage.bind(say('bound'));
  s.exit(say('exited')); t.enterWith('leaks'); Promise.reject(1);
  Promise.resolve({ then(r) { say('thenable')(); r(); } });
}, 1);
s.run('b', () => { open(); snap(say('snapshot')); bound(); say('b')(); });
(async () => { s.enterWith('c'); await 0; say('after')(); s.enterWith('e'); })().then(say('caller'));
say('script')();
t.run(1, () => { t.disable(); say('disabled')(); });
console.log(t.name, bound.name, snap.length);
