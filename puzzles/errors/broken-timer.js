// @runtime browser node
// @level easy
setTimeout(() => {
  Promise.resolve().then(() => console.log('A'));
  console.log('B');
  throw new Error('oops');
}, 0);
setTimeout(() => console.log('C'), 0);
console.log('D');
// Output:
// D
// B
// A
// C
// Uncaught Error: oops
// Output (node):
// D
// B
// Uncaught Error: oops
