// @runtime browser node
// @level easy
let next = 1;
console.log(next++);
next = next++;
console.log(next);
const last = (next++, next * 10);
console.log(last);
// Output:
// 1
// 2
// 30
