// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
const worker = new Worker("console.log('never')", { eval: true });
worker.on('online', () => console.log('online')).on('exit', (code) => console.log('exit', code));
worker.terminate().then((code) => console.log('ended', code));
