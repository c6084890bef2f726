// @runtime browser
// @level medium
requestAnimationFrame(() => {
  console.log('A');
  setTimeout(() => console.log('B'), 0);
  Promise.resolve().then(() => console.log('C'));
});
requestAnimationFrame(() => console.log('D'));
console.log('E');
// Output:
// E
// A
// C
// D
// B
