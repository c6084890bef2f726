// @runtime browser node
// @level easy
const ann = { id: 1 };
const bob = { id: 2 };
const scores = {};
scores[ann] = 10;
scores[bob] = 20;
console.log(scores[ann]);
console.log(Object.keys(scores).length);
// Output:
// 20
// 1
