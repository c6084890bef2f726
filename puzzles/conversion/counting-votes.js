// @runtime browser node
// @level easy
console.log(true + true);
console.log(null + 1);
console.log(undefined + 1);
console.log('' - 1);
// Output:
// 2
// 1
// NaN
// -1
