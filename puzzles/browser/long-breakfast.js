// @runtime firefox
// @level brutal
onmessage = () => console.log('letter');
setTimeout(() => {
  const start = Date.now();
  while (Date.now() - start < 20);
  console.log('breakfast');
}, 0);
postMessage(null, '*');
setTimeout(() => console.log('paper'), 0);
// Output:
// breakfast
// letter
// paper
