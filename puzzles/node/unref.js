// @runtime node node10
// @level medium
setTimeout(() => console.log('A'), 400).unref();
setTimeout(() => console.log('B'), 150);
setTimeout(() => console.log('C'), 30).unref();
process.on('exit', () => console.log('D'));
// Output:
// C
// B
// D
