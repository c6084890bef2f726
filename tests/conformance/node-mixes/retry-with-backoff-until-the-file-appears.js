// @runtime node node10
// A retry loop polls for a file that a timer writes.
const fs = require('fs');
const { promisify } = require('util');
const readFile = promisify(fs.readFile);
const sleep = promisify(setTimeout);
async function retry(task, pause) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task();
    } catch (error) {
      console.log('attempt', attempt, error.code, error.path);
      await sleep(pause * attempt);
    }
  }
}
retry(() => readFile('lock.txt', 'utf8'), 120).then((text) => console.log('got', text));
setTimeout(() => fs.writeFile('lock.txt', 'free', () => console.log('written')), 230);
Promise.all([readFile(__filename), fs.promises.stat(__filename)]).then(([data, stats]) => { same = data.length === stats.size; });
let same;
process.on('exit', () => console.log('same size', same));
