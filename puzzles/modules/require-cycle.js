// main.js
// @runtime node node10
// @level medium
exports.step = 1;
console.log('A');
require('./helper');
exports.step = 2;
require('./helper');
console.log('B');
// Output:
// A
// 1
// B

// helper.js
console.log(require('./main').step);
