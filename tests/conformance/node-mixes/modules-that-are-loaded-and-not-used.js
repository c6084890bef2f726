// @runtime node node10
const http = require('http'), net = require('net'), os = require('os');
setImmediate(() => console.log('immediate', typeof http, net === require('net')));
process.nextTick(() => console.log('tick', JSON.stringify(os.EOL), os.cpus().length > 0));
console.log(Object.keys(process.memoryUsage()).join());
