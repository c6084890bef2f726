// @runtime browser node node-esm node10
// @level medium
let balance = 100;
async function deposit(amount) {
  balance += await amount;
  console.log('in', balance);
}
deposit(20);
deposit(5);
balance -= 50;
console.log('out', balance);
// Output:
// out 50
// in 120
// in 105
