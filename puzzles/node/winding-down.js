// @runtime node
// @level hard
let retries = 1;
process.on('exit', () => {
  setTimeout(() => console.log('A'), 0);
  process.nextTick(() => console.log('B'));
  Promise.resolve().then(() => console.log('C'));
  console.log('D');
});
process.on('beforeExit', () => {
  console.log('E');
  if (retries-- > 0) setImmediate(() => console.log('F'));
});
// Output:
// E
// F
// E
// D
// C
