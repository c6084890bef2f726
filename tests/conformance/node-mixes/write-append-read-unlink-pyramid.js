// @runtime node node10
// Each level of a callback pyramid schedules a tick, a promise and an immediate.
const fs = require('fs');
const path = require('path');
const file = path.join(__dirname, 'notes.txt');
function step(name, next) {
  console.log(name);
  setImmediate(() => { console.log(name, 'immediate'); next(); });
  Promise.resolve().then(() => console.log(name, 'promise'));
  process.nextTick(() => console.log(name, 'tick'));
}
fs.writeFile(file, 'one', (error) => step('written ' + error, () => {
  fs.appendFile(file, ' two', () => step('appended', () => {
    fs.readFile(file, (error, data) => step('read ' + data + ' ' + data.length, () => {
      console.log('raw', data);
      fs.unlink(file, () => step('gone ' + fs.existsSync(file), () => {
        fs.stat(file, (error) => console.log('stat', error.code, error.syscall));
      }));
    }));
  }));
}));
console.log('sync');
