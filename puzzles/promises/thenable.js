// @runtime browser node node-esm node10
// @level hard
const query = {
  then(resolve) {
    console.log('A');
    resolve('B');
    console.log('C');
  },
};
Promise.resolve(query).then((rows) => console.log(rows));
Promise.resolve()
  .then(() => console.log('D'))
  .then(() => console.log('E'));
console.log('F');
// Output:
// F
// A
// C
// D
// B
// E
