// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
if (isMainThread) new Worker(__filename).on('exit', (code) => setTimeout(() => console.log('exit', code), 5));
else { console.log('a'); console.log('b'); setTimeout(() => console.log('never')); process.exit(3); }
