// @runtime browser node
// @level medium
const basket = [];
console.log(basket ? 'truthy' : 'falsy');
console.log(basket == false);
console.log(basket == !basket);
// Output:
// truthy
// true
// true
