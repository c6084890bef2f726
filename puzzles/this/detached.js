// @runtime browser node
// @level easy
class Counter {
  count = 0;
  add() { return ++this.count; }
}
const counter = new Counter();
console.log(counter.add());
const { add } = counter;
console.log(add());
// Output:
// 1
// Uncaught TypeError: Cannot read properties of undefined (reading 'count')
