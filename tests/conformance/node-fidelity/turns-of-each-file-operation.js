// @runtime node node26
// Each turn waits long enough for one job. A file of more than 512 KB takes more of them.
const fs = require('fs');
const large = 'x'.repeat(600000);
const operations = [
  ['write', (done) => fs.writeFile('small', 'x', done)],
  ['append', (done) => fs.promises.appendFile('small', 'x').then(done)],
  ['read', (done) => fs.readFile('small', done)],
  ['read a folder', (done) => fs.readFile('.', done)],
  ['write much', (done) => fs.promises.writeFile('large', large).then(done)],
  ['read much', (done) => fs.readFile('large', done)],
];
setImmediate(function next() {
  if (!operations.length) return;
  const [name, start] = operations.shift();
  let turns = 0, isDone = false;
  start(() => { isDone = true; console.log(name, turns); setImmediate(next); });
  (function turn() {
    if (isDone) return;
    turns++;
    for (const since = Date.now(); Date.now() - since < 60;);
    setImmediate(turn);
  })();
});
