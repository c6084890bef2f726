// @runtime browser node node-esm
// @level warm-up
queueMicrotask(() => console.log('A'));
Promise.resolve().then(() => console.log('B'));
queueMicrotask(() => console.log('C'));
console.log('D');
// Output:
// D
// A
// B
// C
