// @runtime node
// @race
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) new Worker(__filename).on('message', console.log);
else { console.log('first'); console.log('second'); parentPort.postMessage('message'); }
