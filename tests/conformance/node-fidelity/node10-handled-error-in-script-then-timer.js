// @runtime node node10
process.on('uncaughtException', (e) => console.log('caught', e.message));
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
const t = Date.now(); while (Date.now() - t < 20);
throw new Error('main');
