// @runtime node node-esm node10
// Middleware awaits a tick, an immediate and a thenable on the way in and out.
const compose = (stack) => (context) => (function run(i) {
  try { return Promise.resolve(stack[i] && stack[i](context, () => run(i + 1))); } catch (error) { return Promise.reject(error); }
})(0);
const app = compose([
  async (c, next) => { console.log(c, 'outer in'); try { await next(); } catch (error) { console.log(c, 'caught', error.message); } console.log(c, 'outer out'); },
  async (c, next) => { await new Promise((resolve) => process.nextTick(resolve)); console.log(c, 'after tick'); return next(); },
  async (c, next) => { if (c === 'B') await new Promise((resolve) => setImmediate(resolve)); await { then: (resolve) => resolve() }; console.log(c, 'inner'); await next(); },
  (c) => { if (c === 'C') throw new Error('denied'); console.log(c, 'handler'); },
]);
for (const name of ['A', 'B', 'C']) app(name).then(() => console.log(name, 'sent'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
