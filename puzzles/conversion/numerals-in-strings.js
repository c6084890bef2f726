// @runtime browser node
// @level easy
console.log('10' < '9');
console.log(parseInt('12px'));
const width = Number('12px');
console.log(width === width);
// Output:
// true
// 12
// false
