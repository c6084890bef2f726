// @runtime node node10
// @level hard
setImmediate(() => { console.log('stir'); process.nextTick(() => console.log('taste')); });
setImmediate(() => console.log('serve'));
// Output:
// stir
// taste
// serve
// Output (node10):
// stir
// serve
// taste
