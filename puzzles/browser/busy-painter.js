// @runtime firefox
// @level hard
setTimeout(() => console.log('timeout'), 0);
requestAnimationFrame(() => console.log('frame'));
const start = Date.now();
while (Date.now() - start < 150);
// Output:
// frame
// timeout
