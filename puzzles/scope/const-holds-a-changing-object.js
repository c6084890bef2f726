// @runtime browser node
// @level warm-up
const bag = [];
bag.push('pen');
console.log(bag.length);
try {
  bag = [];
} catch (error) {
  console.log(error.name);
}
// Output:
// 1
// TypeError
