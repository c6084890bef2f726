// @runtime node node-esm
// A reply to the older port waits for the next turn, and closing one port closes the other a turn later.
const { port1, port2 } = new MessageChannel();
let turn = 0;
(function count() { if (turn < 6) setImmediate(() => { console.log('turn', ++turn); count(); }); })();
port1.on('message', (n) => {
  console.log('port1', n);
  if (n >= 4) port1.close(); else port1.postMessage(n + 1);
  queueMicrotask(() => console.log('micro', n));
});
port2.onmessage = (event) => {
  console.log('port2', event.data);
  port2.postMessage(event.data + 1);
  process.nextTick(() => console.log('tick', event.data));
};
port1.on('close', () => console.log('port1 closed'));
port2.on('close', () => console.log('port2 closed'));
port1.postMessage(1);
console.log('sync');
