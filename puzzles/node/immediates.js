// @runtime node node10
// @level hard
setImmediate(() => {
  setImmediate(() => console.log('A'));
  setTimeout(() => console.log('B'), 5);
  process.nextTick(() => console.log('C'));
  const start = Date.now();
  while (Date.now() - start < 30);
});
setImmediate(() => console.log('D'));
// Output:
// C
// D
// B
// A
// Output (node10):
// D
// C
// B
// A
