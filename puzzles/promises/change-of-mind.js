// @runtime browser node node-esm node10
// @level easy
const vote = new Promise((resolve, reject) => {
  setTimeout(() => {
    resolve('maybe');
    console.log('timer');
  }, 0);
  Promise.resolve().then(() => resolve('yes'));
  reject('no');
});
vote.then(
  (value) => console.log('then', value),
  (reason) => console.log('catch', reason),
);
// Output:
// catch no
// timer
