// @runtime node-esm
// The event was emitted before anyone waited for it, so the module never finishes.
import { EventEmitter, once } from 'node:events';
import * as timers from 'node:timers/promises';
class Server extends EventEmitter {
  #started = false;
  start() { process.nextTick(() => { this.#started = true; this.emit('listening'); this.emit('ready'); }); return this; }
  get started() { return this.#started; }
}
process.on('exit', (code) => console.log('exit', code));
const server = new Server().start();
await null;
console.log('after a microtask', server.started);
await once(server, 'listening');
console.log('listening', server.started);
timers.scheduler.wait(30).then(() => console.log('waited'));
await once(server, 'ready');
console.log('never');
