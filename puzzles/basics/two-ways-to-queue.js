// @runtime browser node node-esm
// @level warm-up
const ready = Promise.resolve();
queueMicrotask(() => console.log('A'));
ready.then(() => console.log('B'));
console.log('C');
queueMicrotask(() => console.log('D'));
// Output:
// C
// A
// B
// D
