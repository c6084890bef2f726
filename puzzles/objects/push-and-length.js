// @runtime browser node
// @level easy
const queue = ['a', 'b'];
console.log(queue.push('c'));
queue.length = 1;
console.log(queue.join());
// Output:
// 3
// a
