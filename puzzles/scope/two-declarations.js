// @runtime browser node
// @level medium
console.log(typeof price);
var price = 5;
function price() {}
console.log(typeof price);
console.log(tax());
function tax() { return 'old'; }
function tax() { return 'new'; }
// Output:
// function
// number
// new
