const { parentPort, workerData, threadId } = require('worker_threads');
parentPort.postMessage([require('./double.js')(workerData), threadId, require.main === module, __filename.endsWith('lib/thread.js')]);
