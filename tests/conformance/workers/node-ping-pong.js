// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('online', () => console.log('online')).on('exit', (code) => console.log('exit', code));
  worker.on('message', (n) => { console.log('pong', n); n < 5 ? worker.postMessage(n + 1) : worker.terminate().then((code) => console.log('ended', code)); });
  worker.postMessage(0);
} else parentPort.on('message', (n) => parentPort.postMessage(n + 1));
