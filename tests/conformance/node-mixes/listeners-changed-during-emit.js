// @runtime node node10
// Listeners added or removed during an emit count from the next one.
const EventEmitter = require('events');
const bus = Object.assign(Object.create(EventEmitter.prototype), { id: 'mixin' });
const log = (name) => Object.defineProperty((n) => console.log(name, n), 'name', { value: name });
const twice = log('twice'), added = log('added'), single = log('single');
bus.on('n', function first(n) {
  console.log('first', n, this.id);
  if (n === 1) { bus.on('n', added); bus.off('n', twice); bus.off('n', single); }
  if (n === 2) { bus.off('n', first); bus.emit('n', 'nested'); }
});
bus.on('n', twice).once('n', single).on('n', twice);
console.log('raw', bus.rawListeners('n').map((f) => f.name).join());
setImmediate(() => { bus.emit('n', 3); bus.removeAllListeners('n'); console.log('heard', bus.emit('n', 4)); });
Promise.resolve(2).then((n) => bus.emit('n', n));
process.nextTick(() => bus.emit('n', 1));
const secret = Symbol('secret');
bus.setMaxListeners(1).on(secret, () => {});
console.log('names', bus.eventNames(), bus.getMaxListeners());
