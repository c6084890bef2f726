// @runtime browser
// Messages that are posted during a burst, and a port that closes in the middle of one.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => {
  console.log('first', data);
  queueMicrotask(() => console.log('microtask', data));
  if (data === 'b') { port2.postMessage('e'); setTimeout(() => console.log('timer after e')); port2.postMessage('f'); }
  if (data === 'c') setTimeout(() => console.log('timer from c'));
  if (data === 'f') port2.postMessage('g'), port2.postMessage('h'), port2.postMessage('i');
  if (data === 'h') port1.close();
});
port1.addEventListener('message', ({ data }) => console.log('second', data), { once: true });
for (const letter of 'abcd') port2.postMessage(letter);
setTimeout(() => { console.log('start'); port1.start(); setTimeout(() => console.log('after start')); }, 50);
setTimeout(() => console.log('done'), 250);
