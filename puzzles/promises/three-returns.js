// @runtime browser node node-esm node10
// @level brutal
const start = Promise.resolve();
start.then(() => Promise.resolve().then(() => console.log('A'))).then(() => console.log('B'));
start.then(() => ({ then: (resolve) => resolve() })).then(() => console.log('C'));
start.then(() => 'plain').then(() => console.log('D'));
start
  .then(() => console.log('E'))
  .then(() => console.log('F'))
  .then(() => console.log('G'))
  .then(() => console.log('H'));
// Output:
// E
// A
// D
// F
// C
// G
// B
// H
