// @runtime node node10
// promisify knows setTimeout and setImmediate; Node 10 resumes only after the whole batch.
const { promisify } = require('util');
const sleep = promisify(setTimeout);
const turn = promisify(setImmediate);
async function runner(name) {
  for (let lap = 1; lap <= 2; lap++) {
    console.log(name, await turn('lap ' + lap));
    process.nextTick(() => console.log(name, 'tick', lap));
  }
  return name;
}
sleep(40, 'go').then((word) => {
  console.log(word);
  const all = Promise.all([runner('a'), runner('b')]);
  setImmediate(() => console.log('plain immediate'));
  return all;
}).then((names) => console.log('finished', names.join('+')));
console.log('sync');
