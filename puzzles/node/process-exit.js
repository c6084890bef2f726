// @runtime node node10
// @level medium
process.on('beforeExit', () => console.log('A'));
process.on('exit', (code) => console.log('B', code));
setImmediate(() => console.log('C'));
process.nextTick(() => {
  try {
    console.log('D');
    process.exit(2);
  } finally {
    console.log('E');
  }
});
Promise.resolve().then(() => console.log('F'));
// Output:
// D
// B 2
