// @runtime browser node node-esm node10
// @level warm-up
let score = 1;
setTimeout(() => console.log('timer', score), 0);
Promise.resolve().then(() => {
  console.log('then', score);
  score *= 10;
});
score += 1;
console.log('script', score);
// Output:
// script 2
// then 2
// timer 20
