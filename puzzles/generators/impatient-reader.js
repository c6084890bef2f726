// @runtime browser node node-esm
// @level brutal
async function* tickets() {
  console.log('A');
  yield 'B';
  console.log('C');
  return 'D';
}
const machine = tickets();
machine.next().then(({ value }) => console.log(value));
machine.next().then(({ value }) => console.log(value));
Promise.resolve()
  .then(() => console.log('E'))
  .then(() => console.log('F'))
  .then(() => console.log('G'));
// Output:
// A
// C
// E
// B
// F
// D
// G
