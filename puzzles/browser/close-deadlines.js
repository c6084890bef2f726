// @runtime browser
// @level brutal
setTimeout(() => console.log('A'), 32);
setTimeout(() => console.log('B'), 100);
const start = performance.now();
while (performance.now() - start < 2);
setTimeout(() => console.log('C'), 31);
// Output:
// C
// A
// B
