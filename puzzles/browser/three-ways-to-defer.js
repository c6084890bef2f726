// @runtime browser
// @level medium
const channel = new MessageChannel();
channel.port1.onmessage = () => console.log('port');
window.addEventListener('message', () => {
  console.log('window');
  queueMicrotask(() => console.log('micro'));
});
window.postMessage('', '*');
setTimeout(() => console.log('timeout'), 0);
channel.port2.postMessage('');
// Output:
// window
// micro
// timeout
// port
