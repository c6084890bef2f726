// @runtime node node10
// A queue built on EventEmitter runs two jobs at a time and reports through events, ticks and promises.
const EventEmitter = require('events');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
class Queue extends EventEmitter {
  constructor(limit) { super(); this.limit = limit; this.active = 0; this.waiting = []; }
  add(name, ms) { this.waiting.push({ name, ms }); this.emit('added', name); process.nextTick(() => this.pump()); }
  async pump() {
    if (this.active >= this.limit || !this.waiting.length) return;
    const { name, ms } = this.waiting.shift();
    this.active++;
    this.emit('start', name);
    await sleep(ms);
    this.active--;
    this.emit('done', name);
    if (!this.active && !this.waiting.length) setImmediate(() => this.emit('idle'));
    this.pump();
  }
}
const queue = new Queue(2);
for (const event of ['added', 'start', 'done']) queue.on(event, (name) => console.log(event, name));
queue.once('done', (name) => Promise.resolve().then(() => console.log('first finisher', name)));
queue.on('idle', () => console.log('idle'));
queue.add('a', 260); queue.add('b', 60); queue.add('c', 80); queue.add('d', 240);
Promise.resolve().then(() => console.log('promise'));
console.log('sync');
