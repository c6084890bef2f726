// @runtime node node-esm
// @level easy
Promise.resolve().then(() => console.log('A'));
process.nextTick(() => console.log('B'));
setImmediate(() => console.log('C'));
console.log('D');
// Output:
// D
// B
// A
// C
// Output (node-esm):
// D
// A
// B
// C
