// @runtime node
// @level hard
const fs = require('fs');
setImmediate(() => console.log('A'));
fs.stat(__filename, () => {
  console.log('B');
  setImmediate(() => console.log('C'));
});
// Output:
// A
// B
// C
// Or:
// B
// A
// C
