// @runtime browser node node-esm
// @level easy
setTimeout(() => console.log('A'), 0);
queueMicrotask(() => {
  queueMicrotask(() => console.log('B'));
  console.log('C');
});
queueMicrotask(() => console.log('D'));
// Output:
// C
// D
// B
// A
