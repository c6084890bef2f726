// @runtime node node10
// A promise chain as a lock keeps three read-modify-write cycles apart.
const fs = require('fs');
const path = require('path');
const file = path.resolve('counter.txt');
fs.writeFileSync(file, '0');
let tail = Promise.resolve();
function locked(name, task) {
  console.log(name, 'waits');
  const result = tail.then(() => { console.log(name, 'holds the lock'); return task(); });
  tail = result.catch(() => {});
  return result;
}
const add = (n) => async () => {
  const value = Number(await fs.promises.readFile(file)) + n;
  if (value > 5) throw new RangeError('too big: ' + value);
  await fs.promises.writeFile(file, String(value));
  return value;
};
[2, 9, 3].forEach((n) => locked('add' + n, add(n)).then((value) => console.log('now', value), (error) => console.log(error.message)));
process.on('exit', () => console.log(path.basename(file, '.txt'), path.extname(file), fs.readFileSync(file, 'utf8')));
