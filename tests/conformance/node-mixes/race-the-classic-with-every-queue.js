// @runtime node node10
// Everything is fixed but the timeout against the immediate.
// @race
async function first() { console.log('first start'); await second(); console.log('first end'); }
async function second() { console.log('second'); }
console.log('start');
process.nextTick(() => {
  console.log('tick');
  first().then(() => {
    setTimeout(() => { console.log('timeout'); process.nextTick(() => console.log('timeout tick')); }, 0);
    setImmediate(() => { console.log('immediate'); Promise.resolve().then(() => console.log('immediate promise')); });
  });
});
new Promise((resolve) => { console.log('executor'); resolve(); }).then(() => console.log('then'));
console.log('end');
