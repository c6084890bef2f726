// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
const worker = new Worker(require('path').join(__dirname, 'lib/thread.js'), { workerData: 4 });
worker.on('message', console.log).on('exit', () => new Worker(`${__dirname}/lib/thread.mjs`).on('message', console.log));
