// @runtime browser firefox
// @level hard
onmessage = () => console.log('letter');
setTimeout(() => console.log('milk'), 0);
postMessage(null, '*');
setTimeout(() => console.log('paper'), 0);
// Output (browser):
// milk
// letter
// paper
// Output (firefox):
// milk
// paper
// letter
