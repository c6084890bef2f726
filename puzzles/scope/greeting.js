// @runtime browser node
// @level warm-up
var greeting = 'hello';
function greet() {
  console.log(greeting);
  var greeting = 'hi';
  console.log(greeting);
}
greet();
console.log(greeting);
// Output:
// undefined
// hi
// hello
