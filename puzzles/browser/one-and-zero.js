// @runtime browser
// @level medium
setTimeout(() => console.log('A'), 1);
const start = Date.now();
while (Date.now() - start < 30);
setTimeout(() => console.log('B'), 0);
Promise.resolve().then(() => console.log('C'));
console.log('D');
// Output:
// D
// C
// B
// A
