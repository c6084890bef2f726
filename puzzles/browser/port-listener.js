// @runtime browser
// @level medium
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', (event) => console.log('got', event.data));
port2.postMessage('ping');
setTimeout(() => console.log('A'), 0);
setTimeout(() => {
  port1.start();
  console.log('B');
}, 100);
// Output:
// A
// B
// got ping
