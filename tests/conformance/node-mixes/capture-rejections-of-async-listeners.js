// @runtime node
// captureRejections turns a rejected listener into an error event; without it the rejection is unhandled.
const { EventEmitter, errorMonitor } = require('events');
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
const careful = new EventEmitter({ captureRejections: true });
const careless = new EventEmitter();
for (const [name, bus] of [['careful', careful], ['careless', careless]]) {
  bus.on('work', async (n) => { console.log(name, 'begins'); await n; throw new Error(name); });
  bus.on('work', () => console.log(name, 'second listener'));
  bus.on(errorMonitor, (error) => console.log('monitor', error.message));
  bus.on('error', (error) => console.log('error event', error.message));
}
careless.emit('work', 1);
careful.emit('work', 2);
Promise.resolve().then(() => {}).then(() => {}).then(() => { console.log('third link'); process.nextTick(() => console.log('late tick')); });
process.nextTick(() => console.log('tick'));
setImmediate(() => { try { new EventEmitter().emit('error', { why: 1 }); } catch (error) { console.log(error.code, error.message); } });
