// @runtime node node10
// An ES5 subclass emits in its constructor too early, then from a tick, and watches its own listeners come and go.
const EventEmitter = require('events');
const util = require('util');
function Door(name) {
  EventEmitter.call(this);
  this.name = name;
  console.log('heard at once:', this.emit('ready', 'sync'));
  process.nextTick(() => this.emit('ready', 'tick'));
  Promise.resolve().then(() => this.emit('ready', 'promise'));
  setImmediate(() => { this.emit('ready', 'immediate'); this.removeAllListeners(); console.log('left', this.eventNames()); });
}
util.inherits(Door, EventEmitter);
const door = new Door('front');
door.on('removeListener', (name, listener) => console.log('removed', name, listener.name));
door.on('newListener', (name, listener) => console.log('adding', name, listener.name, door.listenerCount(name)));
door.on('ready', function always(how) { console.log('always', how, this.name); });
door.once('ready', function single(how) { console.log('single', how); });
door.prependOnceListener('ready', function eager(how) { console.log('eager', how); });
console.log('names', door.listeners('ready').map((f) => f.name).join());
console.log('is emitter', door instanceof EventEmitter, Door.super_ === EventEmitter);
