// @runtime node-esm
// @level hard
process.on('exit', (code) => console.log('exit', code));
process.nextTick(() => console.log('A'));
await null;
console.log('B');
await new Promise(() => setTimeout(() => console.log('C'), 0));
console.log('D');
// Output:
// B
// A
// C
// exit 13
