// @runtime node browser node10
// @level medium
async function readCache() {
  console.log('A');
}
async function render() {
  await readCache();
  console.log('B');
}
render();
Promise.resolve()
  .then(() => console.log('C'))
  .then(() => console.log('D'));
console.log('E');
// Output:
// A
// E
// B
// C
// D
// Output (node10):
// A
// E
// C
// D
// B
