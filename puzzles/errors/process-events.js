// @runtime node
// @level hard
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
const red = Promise.reject('red');
const blue = Promise.reject('blue');
setImmediate(() => red.catch(() => console.log('caught red')));
Promise.resolve().then(() => {
  process.nextTick(() => blue.catch(() => console.log('caught blue')));
});
// Output:
// caught blue
// unhandled red
// caught red
// handled
