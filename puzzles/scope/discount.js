// @runtime browser node
// @level warm-up
var rate = 10;
if (rate > 5) {
  var rate = 20;
  let bonus = 1;
}
console.log(rate);
console.log(typeof bonus);
// Output:
// 20
// undefined
