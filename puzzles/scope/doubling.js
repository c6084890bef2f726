// @runtime browser node
// @level warm-up
const double = (n) => n * 2;
const triple = (n) => { n * 3; };
console.log(double(2));
console.log(triple(2));
// Output:
// 4
// undefined
