// @runtime browser node node-esm node10
// @level easy
Promise.resolve()
  .then(
    () => { throw new Error('flat tyre'); },
    () => console.log('A'),
  )
  .then(() => console.log('B'))
  .catch(() => console.log('C'))
  .then(() => console.log('D'))
  .catch(() => console.log('E'));
// Output:
// C
// D
