// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
new Worker("setInterval(() => {}, 100)", { eval: true }).on('exit', () => console.log('exit')).unref();
console.log('main');
