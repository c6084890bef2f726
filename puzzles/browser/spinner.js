// @runtime browser
// @level hard
document.body.textContent = 'Loading';
setTimeout(() => console.log('timeout'), 0);
requestAnimationFrame(() => console.log('frame'));
Promise.resolve().then(() => {
  const start = Date.now();
  while (Date.now() - start < 200);
  document.body.textContent = 'Ready';
  console.log('work');
});
// Output:
// work
// frame
// timeout
