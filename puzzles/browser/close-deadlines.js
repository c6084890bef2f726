// @runtime browser
// @level brutal
setTimeout(() => {
  setTimeout(() => console.log('A'), 32);
  const start = performance.now();
  while (performance.now() - start < 1.5);
  setTimeout(() => console.log('B'), 31);
  console.log('C');
}, 200);
// Output:
// C
// B
// A
