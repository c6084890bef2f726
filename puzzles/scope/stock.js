// @runtime browser node
// @level easy
let stock = 3;
function restock() {
  console.log(order);
  var order = 10;
  console.log(stock + order);
  let stock = 0;
}
restock();
// Output:
// undefined
// Uncaught ReferenceError: Cannot access 'stock' before initialization
