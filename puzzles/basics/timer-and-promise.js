// @runtime browser node node-esm node10
// @level warm-up
function save() {
  setTimeout(() => console.log('A'), 0);
  Promise.resolve().then(() => console.log('B'));
}
save();
console.log('C');
// Output:
// C
// B
// A
