// @runtime browser node
// @level warm-up
const quantity = '4';
console.log(quantity + 1);
console.log(quantity - 1);
console.log(1 + 2 + quantity);
// Output:
// 41
// 3
// 34
