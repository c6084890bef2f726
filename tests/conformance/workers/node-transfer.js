// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) {
  const { port1, port2 } = new MessageChannel(), bytes = new Uint8Array([1, 2]);
  port1.postMessage('early');
  new Worker(__filename, { workerData: { port2, bytes }, transferList: [port2, bytes.buffer] }).on('exit', () => console.log('exit'));
  console.log(bytes.length, workerData, parentPort);
  port1.on('message', (m) => { console.log(m, m instanceof Map); port1.close(); });
} else workerData.port2.on('message', (m) => workerData.port2.postMessage(new Map([[m, workerData.bytes]])));
