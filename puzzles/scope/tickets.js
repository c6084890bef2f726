// @runtime browser node
// @level warm-up
function dispenser() {
  let ticket = 0;
  return () => ++ticket;
}
const left = dispenser();
const right = dispenser();
console.log(left());
console.log(left());
console.log(right());
// Output:
// 1
// 2
// 1
