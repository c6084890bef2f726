// @runtime node
// @level medium
const fs = require('fs');
fs.readFile(__filename, () => console.log('file'));
setImmediate(() => {
  console.log('A');
  setImmediate(() => console.log('B'));
});
fs.readFileSync(__filename);
console.log('sync');
// Output:
// sync
// A
// B
// file
