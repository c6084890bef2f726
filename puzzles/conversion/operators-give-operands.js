// @runtime browser node
// @level easy
let turn = 0;
console.log(turn || 'none');
console.log(turn++);
console.log((turn, 5));
// Output:
// none
// 0
// 5
