// @runtime browser node
// @level easy
const shelf = ['a', 'b'];
console.log(shelf.push('c'));
shelf.length = 1;
console.log(shelf[1]);
shelf[5] = 'f';
console.log(shelf.length);
// Output:
// 3
// undefined
// 6
