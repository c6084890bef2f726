// @runtime node
const s = new (require('async_hooks').AsyncLocalStorage)();
process.on('uncaughtException', (e) => console.log(e, s.getStore()));
s.run(1, () => process.nextTick(() => { throw 'tick'; }));
s.run(2, () => queueMicrotask(() => { throw 'microtask'; }));
s.run(3, () => setImmediate(() => { throw 'immediate'; }));
s.run(4, () => { throw 'script'; });
