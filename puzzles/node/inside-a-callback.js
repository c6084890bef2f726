// @runtime node node10
// @level easy
const fs = require('fs');
fs.stat(__filename, () => {
  setTimeout(() => console.log('A'), 0);
  setImmediate(() => console.log('B'));
  process.nextTick(() => console.log('C'));
  console.log('D');
});
console.log('E');
// Output:
// E
// D
// C
// B
// A
