// @runtime node
// @race
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
new Worker("require('worker_threads').parentPort.postMessage('worker')", { eval: true }).on('message', console.log);
setTimeout(() => console.log('timer'), 30);
