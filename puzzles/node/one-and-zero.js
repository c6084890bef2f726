// @runtime node node10
// @level medium
setTimeout(() => console.log('A'), 1);
setTimeout(() => console.log('B'), 0);
setTimeout(() => console.log('C'), 1.9);
process.nextTick(() => console.log('D'));
// Output:
// D
// A
// B
// C
