// @runtime browser node
// @level hard
const height = 2;
function area(width = height, height = 5) {
  return width * height;
}
console.log(area(3));
console.log(area());
// Output:
// 15
// Uncaught ReferenceError: Cannot access 'height' before initialization
