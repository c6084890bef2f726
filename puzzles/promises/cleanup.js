// @runtime browser node node-esm
// @level hard
Promise.resolve('data')
  .finally(() => {
    console.log('close');
    return 'nothing';
  })
  .then((value) => console.log(value));
Promise.resolve()
  .then(() => console.log('A'))
  .then(() => console.log('B'))
  .then(() => console.log('C'))
  .then(() => console.log('D'));
// Output:
// close
// A
// B
// C
// data
// D
