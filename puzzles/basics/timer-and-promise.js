// @runtime browser node node-esm node10
// @level warm-up
setTimeout(() => console.log('A'), 0);
Promise.resolve().then(() => console.log('B'));
console.log('C');
// Output:
// C
// B
// A
