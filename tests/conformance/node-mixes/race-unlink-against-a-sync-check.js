// @runtime node node10
// A thread may or may not have removed the file when the next line looks.
// @race
const fs = require('fs');
fs.writeFileSync('temp.txt', 'x');
console.log('before', fs.existsSync('temp.txt'));
fs.unlink('temp.txt', (error) => {
  console.log('callback', error, fs.existsSync('temp.txt'));
  process.nextTick(() => console.log('tick'));
});
const stillThere = fs.existsSync('temp.txt');
Promise.resolve().then(() => console.log('right after', stillThere));
