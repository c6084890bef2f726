// @runtime node node10
const p = Promise.reject(1);
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', () => { console.log('handled'); process.nextTick(() => console.log('tick')); });
setTimeout(() => { p.catch(() => {}); setImmediate(() => console.log('immediate')); }, 20);
