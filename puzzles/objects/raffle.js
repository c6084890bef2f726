// @runtime browser node
// @level medium
function* draw() {
  yield 7;
  return 7;
}
const tickets = draw();
const first = tickets.next().value;
console.log(tickets.next().done);
console.log(new Set([first, 7, '7']).size);
const prize = async () => first;
console.log(typeof prize());
// Output:
// true
// 2
// object
