// @runtime browser node
// @level easy
console.log(0.1 + 0.7 === 0.8);
console.log(0.5 + 0.25 === 0.75);
console.log(2 ** 53 + 1 === 2 ** 53);
// Output:
// false
// true
// true
