// @runtime browser node node-esm node10
// @level easy
let rang = false;
setTimeout(() => {
  rang = true;
  console.log('alarm');
}, 10);
const start = Date.now();
while (!rang && Date.now() - start < 100);
console.log('rang', rang);
Promise.resolve().then(() => console.log('then'));
// Output:
// rang false
// then
// alarm
