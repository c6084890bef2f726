// @runtime browser node node-esm node10
// @level warm-up
async function total() {
  console.log('A');
  return 'B';
}
total().then((value) => console.log(value));
console.log('C');
// Output:
// A
// C
// B
