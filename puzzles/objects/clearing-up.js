// @runtime browser node
// @level medium
var cache = 'full';
const session = { user: 'Ann' };
console.log(delete session.user);
console.log(delete cache);
console.log(cache);
// Output:
// true
// false
// full
