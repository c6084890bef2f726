// @runtime browser
// @level easy
var city = 'Oslo';
let river = 'Aker';
console.log(window.city);
console.log(window.river);
console.log(delete city);
// Output:
// Oslo
// undefined
// false
