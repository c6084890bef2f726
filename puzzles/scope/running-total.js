// @runtime browser node
// @level hard
let total = 0;
async function add(amount) {
  total += await amount;
  console.log(total);
}
add(5);
add(7);
total = 100;
// Output:
// 5
// 7
