// @runtime node
// @level brutal
process.on('uncaughtException', (error) => console.log(error.message));
setImmediate(() => {
  process.nextTick(() => console.log('A'));
  Promise.resolve().then(() => console.log('B'));
  throw new Error('C');
});
setImmediate(() => console.log('D'));
setImmediate(() => console.log('E'));
// Output:
// C
// D
// A
// B
// E
