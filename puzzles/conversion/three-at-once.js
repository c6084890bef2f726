// @runtime browser node
// @level brutal
let reads = 0;
const dial = { valueOf: () => ++reads };
console.log(dial == 1 && dial == 2);
console.log(dial === 3);
console.log(dial + dial);
console.log([dial] + 1);
// Output:
// true
// false
// 7
// [object Object]1
