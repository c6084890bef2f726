// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
new Worker("Promise.reject(new Error('burnt'))", { eval: true }).on('exit', (code) => console.log('exit', code));
