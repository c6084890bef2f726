// @runtime browser node
// @level brutal
let node = { id: 1 };
const head = node;
node.next = node = { id: 2 };
console.log(node.next);
console.log(head.next.id);
// Output:
// undefined
// 2
