// @runtime node node-esm
// Ports deliver in the order they were made, not the order of posting, and close in reverse.
const channels = ['a', 'b', 'c'].map((name) => {
  const { port1, port2 } = new MessageChannel();
  port2.addEventListener('message', ({ data }) => {
    console.log(name, data);
    Promise.resolve().then(() => console.log(name, 'promise'));
  });
  port2.once('close', () => { console.log(name, 'closed'); process.nextTick(() => console.log(name, 'tick')); });
  return { port1, port2 };
});
setTimeout(() => {
  channels[2].port1.postMessage('posted first');
  channels[0].port1.postMessage('posted second');
  channels[1].port1.postMessage('posted third');
  channels[0].port1.postMessage('posted fourth');
  setImmediate(() => {
    for (const { port2 } of channels) port2.close();
    setImmediate(() => console.log('next turn'));
    console.log('closing');
  });
}, 40);
