// @runtime browser node
// @level hard
function Badge(color) {
  this.color = color;
  console.log(this.size);
}
const template = { color: 'grey', size: 'large' };
const Bound = Badge.bind(template);
Bound('red');
new Bound('blue');
console.log(template.color);
// Output:
// large
// undefined
// red
