// @runtime browser node node-esm node10
// @level hard
const cached = Promise.resolve();
new Promise((resolve) => resolve(cached)).then(() => console.log('new'));
Promise.resolve(cached).then(() => console.log('static'));
cached
  .then(() => console.log('A'))
  .then(() => console.log('B'))
  .then(() => console.log('C'));
// Output:
// static
// A
// B
// new
// C
