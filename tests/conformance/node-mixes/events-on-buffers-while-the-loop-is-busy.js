// @runtime node
// for await over events.on gets buffered events, then an error.
const { on, EventEmitter } = require('events');
const bus = new EventEmitter();
(async () => {
  try {
    for await (const [n, tag] of on(bus, 'item')) {
      console.log('got', n, tag);
      if (n === 2) await new Promise(setImmediate);
    }
  } catch (error) {
    console.log('failed', error.message, bus.listenerCount('item'));
  }
})();
(async () => {
  for await (const [n] of on(bus, 'item')) { console.log('peek', n); if (n === 2) break; }
  console.log('peeker left', bus.listenerCount('item'));
})();
bus.emit('item', 1, 'sync');
process.nextTick(() => bus.emit('item', 2, 'tick'));
Promise.resolve().then(() => bus.emit('item', 3, 'promise')).then(() => console.log('p2')).then(() => console.log('p3')).then(() => console.log('p4'));
setTimeout(() => { bus.emit('item', 4, 'timer'); bus.emit('item', 5); bus.emit('error', new Error('broken')); console.log('emitted'); }, 60);
