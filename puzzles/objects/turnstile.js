// @runtime browser node
// @level medium
let passed = 0;
const gate = {
  get count() {
    return ++passed;
  },
};
console.log(gate.count === gate.count);
const ticket = /ok/g;
console.log(ticket.test('ok'), ticket.test('ok'));
console.log(((adult, child = 0, pet) => {}).length);
// Output:
// false
// true false
// 1
