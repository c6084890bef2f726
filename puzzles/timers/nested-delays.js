// @runtime browser node node-esm node10
// @level easy
setTimeout(() => {
  console.log('A');
  setTimeout(() => console.log('B'), 200);
}, 100);
setTimeout(() => console.log('C'), 400);
setTimeout(() => console.log('D'), 200);
// Output:
// A
// D
// B
// C
