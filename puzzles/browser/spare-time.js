// @runtime browser
// @level medium
requestIdleCallback(() => {
  console.log('A');
  setTimeout(() => console.log('B'), 0);
});
requestIdleCallback(() => console.log('C'));
setTimeout(() => {
  console.log('D');
  setTimeout(() => console.log('E'), 0);
}, 0);
// Output:
// D
// E
// A
// B
// C
