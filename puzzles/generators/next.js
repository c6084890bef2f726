// @runtime browser node node-esm node10
// @level warm-up
function* steps() {
  console.log('A');
  const reply = yield 'B';
  console.log(reply);
}
const walk = steps();
console.log('C');
console.log(walk.next('D').value);
walk.next('E');
// Output:
// C
// A
// B
// E
