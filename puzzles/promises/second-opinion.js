// @runtime browser node node-esm node10
// @level hard
const slow = new Promise((resolve, reject) => setTimeout(reject, 10, 'slow'));
const answer = new Promise((resolve) => {
  resolve(slow);
  resolve('quick');
});
answer.then(
  (value) => console.log('then', value),
  (reason) => console.log('catch', reason),
);
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('micro'));
// Output:
// micro
// timer
// catch slow
