// @runtime browser node
// @level easy
console.log(parseInt('12px'));
const width = Number('12px');
console.log(width === width);
console.log('12' < '9');
console.log('12' < 9);
// Output:
// 12
// false
// true
// false
