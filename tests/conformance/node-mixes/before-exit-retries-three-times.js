// @runtime node node-esm node10
// beforeExit revives the loop with an immediate, a timer and then only promises.
const plans = [(f) => setImmediate(f), (f) => setTimeout(f, 10), (f) => Promise.resolve().then(f), (f) => setImmediate(f)];
let attempt = 0;
process.on('beforeExit', async (code) => {
  const n = ++attempt;
  console.log('beforeExit', n, code);
  await new Promise(plans[n - 1]);
  process.exitCode = n;
  console.log('flushed', n);
});
process.on('exit', async (code) => {
  console.log('exit', code);
  await null;
  console.log('after await in exit');
  await new Promise((resolve) => process.nextTick(resolve));
  console.log('never');
});
setInterval(() => console.log('never beats'), 2000).unref();
console.log('sync');
