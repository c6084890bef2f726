// @runtime node
// @level easy
setImmediate(() => console.log('A'));
setTimeout(() => {
  console.log('B');
  process.nextTick(() => console.log('C'));
}, 0);
// Output:
// A
// B
// C
// Or:
// B
// C
// A
