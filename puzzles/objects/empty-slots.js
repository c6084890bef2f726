// @runtime browser node
// @level hard
const slots = new Array(3).map(() => 'free');
console.log(slots[0]);
const queue = ['a', 'b', 'c'];
delete queue[1];
console.log(queue.length);
console.log(queue.filter(() => true).length);
// Output:
// undefined
// 3
// 2
