// @runtime browser node node-esm node10
// @level medium
Promise.resolve(3)
  .then((n) => n * 2)
  .then(100)
  .catch(() => 0)
  .then((n) => console.log('total', n));
Promise.resolve()
  .then(() => console.log('A'))
  .then(() => console.log('B'))
  .then(() => console.log('C'))
  .then(() => console.log('D'));
// Output:
// A
// B
// C
// total 6
// D
