// @runtime node
// @level hard
setImmediate(() => {
  console.log('A');
  setTimeout(() => console.log('B'), 0);
  setImmediate(() => console.log('C'));
  process.nextTick(() => console.log('D'));
});
// Output:
// A
// D
// C
// B
// Or:
// A
// D
// B
// C
