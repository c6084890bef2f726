// @runtime browser
// @level hard
window.onmessage = (event) => console.log(event.data);
setTimeout(() => console.log('alarm'), 30);
setTimeout(() => {
  const start = Date.now();
  while (Date.now() - start < 80);
  postMessage('letter', '*');
  console.log('work');
}, 0);
// Output:
// work
// letter
// alarm
