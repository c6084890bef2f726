// @runtime browser node
// @level medium
const room = 012;
console.log(room);
console.log('floor ' + room > 20 ? 'high' : 'low');
console.log('key ' + false ? 'found' : 'lost');
// Output:
// 10
// low
// found
