// @runtime node
// @race
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) {
  new Worker(__filename).on('online', () => console.log('online')).on('message', console.log).on('exit', () => console.log('exit'));
  for (const t = Date.now(); Date.now() - t < 1000;);
  console.log('main');
} else { console.log('log'); parentPort.postMessage('message'); }
