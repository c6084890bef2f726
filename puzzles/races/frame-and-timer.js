// @runtime browser
// @level medium
requestAnimationFrame(() => {
  setTimeout(() => console.log('timeout'), 12);
  requestAnimationFrame(() => console.log('frame'));
  Promise.resolve().then(() => console.log('then'));
});
// Output:
// then
// timeout
// frame
// Or:
// then
// frame
// timeout
