// @runtime browser node
// @level hard
console.log(null == undefined);
console.log(null == 0);
console.log(null >= 0);
console.log('0' == 0);
// Output:
// true
// false
// true
// true
