// @runtime browser
// @level hard
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log('unhandled', event.reason);
});
const red = Promise.reject('red');
const blue = Promise.reject('blue');
setTimeout(() => red.catch((reason) => console.log('caught', reason)), 0);
setTimeout(() => blue.catch((reason) => console.log('caught', reason)), 100);
// Output:
// caught red
// unhandled blue
// caught blue
