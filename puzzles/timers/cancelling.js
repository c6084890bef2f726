// @runtime node browser node10
// @level medium
setTimeout(() => {
  console.log('A');
  Promise.resolve().then(() => {
    clearTimeout(reminder);
    console.log('B');
  });
}, 0);
const reminder = setTimeout(() => console.log('C'), 0);
// Output:
// A
// B
// Output (node10):
// A
// C
// B
// Or:
// A
// B
