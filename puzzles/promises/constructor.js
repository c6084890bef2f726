// @runtime browser node node-esm node10
// @level warm-up
const order = new Promise((resolve) => {
  console.log('A');
  resolve('B');
  console.log('C');
});
order.then((value) => console.log(value));
console.log('D');
// Output:
// A
// C
// D
// B
