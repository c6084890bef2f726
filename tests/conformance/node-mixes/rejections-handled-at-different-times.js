// @runtime node node-esm node10
// A catch in a tick is in time; one in an immediate or a timer is late.
const names = new Map();
const failing = (name) => { const promise = Promise.reject(new Error(name)); names.set(promise, name); return promise; };
process.on('unhandledRejection', (error, promise) => {
  console.log('unhandled', error.message, names.has(promise));
  Promise.resolve().then(() => console.log('after', error.message));
});
process.on('rejectionHandled', (promise) => console.log('handled late', names.get(promise)));
const rescue = (promise) => () => promise.catch((error) => console.log('caught', error.message));
process.nextTick(rescue(failing('tick')));
setImmediate(rescue(failing('immediate')));
setTimeout(rescue(failing('timer')), 80);
failing('derived').then(() => console.log('never'));
(async () => { await null; throw new Error('async'); })();
Promise.all([failing('all 1'), failing('all 2')]).catch((error) => console.log('all', error.message));
console.log('sync');
