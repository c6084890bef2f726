// @runtime browser node node-esm node10
// @level warm-up
setTimeout(() => console.log('A'), 200);
setTimeout(() => console.log('B'), 50);
setTimeout(() => console.log('C'), 50);
setTimeout(() => console.log('D'), 0);
// Output:
// D
// B
// C
// A
