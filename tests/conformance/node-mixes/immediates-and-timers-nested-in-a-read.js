// @runtime node node10
// Callbacks inside callbacks, starting from the poll phase.
const fs = require('fs');
async function job(name) { console.log(name, 'start'); await helper(); console.log(name, 'end'); }
async function helper() { process.nextTick(() => console.log('helper tick')); }
fs.readFile(__filename, () => {
  setTimeout(() => {
    console.log('timeout');
    setImmediate(() => console.log('timeout > immediate'));
    setTimeout(() => console.log('timeout > timeout'), 0);
    job('late');
  }, 80);
  setImmediate(() => {
    job('first');
    setImmediate(() => { console.log('nested'); process.nextTick(() => console.log('nested tick')); });
  });
  setImmediate(() => { console.log('second'); Promise.resolve().then(() => console.log('second promise')); });
  new Promise((resolve) => { console.log('executor'); process.nextTick(resolve); }).then(() => console.log('resolved by a tick'));
  process.nextTick(() => process.nextTick(() => console.log('inner tick')));
});
job('top');
