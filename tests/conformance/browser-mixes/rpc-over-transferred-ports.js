// @runtime browser
// Each call sends a port through window.postMessage and awaits the reply on it.
addEventListener('message', async ({ data, ports, source }) => {
  console.log('server', data.method, ports.length, source === window);
  try {
    const result = await { add: (a, b) => a + b, fail: () => Promise.reject(new RangeError('too big')) }[data.method](...data.args);
    ports[0].postMessage({ result });
  } catch (error) {
    ports[0].postMessage({ error });
  }
});
function call(method, ...args) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ method, args }, '*', [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => ('error' in data ? reject(data.error) : resolve(data.result));
  });
}
(async () => {
  console.log('sum', await call('add', 2, 3));
  try { await call('fail'); } catch (error) { console.log(error instanceof RangeError, error.message); }
  console.log('sum', await call('add', 'a', 'b'));
})();
console.log('sync');
setTimeout(() => console.log('done'), 300);
