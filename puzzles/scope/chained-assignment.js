// @runtime browser node
// @level easy
function reset() {
  let wins = losses = 0;
}
reset();
console.log(typeof wins);
console.log(typeof losses);
// Output:
// undefined
// number
