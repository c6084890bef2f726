// @runtime node
// @level medium
process.nextTick(() => {
  console.log('A');
  Promise.resolve().then(() => console.log('B'));
  process.nextTick(() => console.log('C'));
});
Promise.resolve().then(() => {
  console.log('D');
  process.nextTick(() => console.log('E'));
  Promise.resolve().then(() => console.log('F'));
});
// Output:
// A
// C
// D
// B
// F
// E
