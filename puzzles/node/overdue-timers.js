// @runtime node
// @level brutal
function block(ms) {
  const start = Date.now();
  while (Date.now() - start < ms);
}
setTimeout(() => console.log('A'), 20);
setTimeout(() => console.log('B'), 60);
block(100);
setTimeout(() => console.log('C'), 20);
block(50);
// Output:
// A
// C
// B
