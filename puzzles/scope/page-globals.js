// @runtime browser node
// @level medium
var theme = 'dark';
let font = 'serif';
console.log(this.theme);
console.log(this.font);
// Output:
// dark
// undefined
// Output (node):
// undefined
// undefined
