// @runtime node
// @level brutal
const { port1, port2 } = new MessageChannel();
port1.on('close', () => console.log('close'));
port1.on('message', (word) => {
  console.log(word);
  if (word === 'ping') {
    setImmediate(() => console.log('immediate'));
    port2.postMessage('pong');
  } else {
    port1.close();
  }
});
port2.postMessage('ping');
// Output:
// ping
// pong
// immediate
// close
