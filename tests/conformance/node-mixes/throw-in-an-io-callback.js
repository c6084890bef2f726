// @runtime node node10
// A handled throw in an I/O callback leaves its ticks for later; a second throw, unhandled, ends the process.
const fs = require('fs');
process.once('uncaughtException', (error) => console.log('handled', error.code));
process.on('exit', (code) => console.log('exit', code));
try {
  fs.readFile('missing.txt', (error) => {
    process.nextTick(() => console.log('tick'));
    Promise.resolve().then(() => console.log('promise'));
    setImmediate(() => {
      console.log('immediate');
      fs.stat('missing.txt', (again) => { setImmediate(() => console.log('never')); throw again; });
    });
    throw error;
  });
} catch (error) {
  console.log('try cannot catch it');
}
console.log('sync');
