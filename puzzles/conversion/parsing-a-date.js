// @runtime browser node
// @level medium
const [day, month, year] = ['10', '11', '12'].map(parseInt);
console.log(day);
console.log(month);
console.log(year);
// Output:
// 10
// NaN
// 1
