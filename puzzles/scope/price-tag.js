// @runtime browser node
// @level medium
const prices = { tea: 2, cake: 4, tea: 3 };
console.log(prices.tea);
function label(pieces, ...values) {
  console.log(values.length);
  return pieces.length;
}
console.log(label`${prices.tea} and ${prices.cake}`);
switch (prices.cake) {
  case 4:
    console.log('cake');
  case 5:
    console.log('cream');
}
// Output:
// 3
// 2
// 3
// cake
// cream
