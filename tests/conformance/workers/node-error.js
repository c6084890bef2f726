// @runtime node
const { Worker, isMainThread, parentPort, workerData, MessageChannel } = require('worker_threads');
new Worker("const e = new RangeError('burnt'); e.code = 7; throw e", { eval: true })
  .on('error', (e) => console.log(e instanceof RangeError, e.message, e.code))
  .on('exit', (code) => console.log('exit', code));
