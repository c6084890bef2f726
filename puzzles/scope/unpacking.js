// @runtime browser node
// @level easy
const { size: width, ...others } = { size: 3, unit: 'cm' };
console.log(width);
console.log(Object.keys(others).join());
console.log(typeof size);
console.log([...others.unit].length);
// Output:
// 3
// unit
// undefined
// 2
