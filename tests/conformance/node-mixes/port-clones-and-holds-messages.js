// @runtime node
// Messages are copies, and wait until someone listens.
const { MessageChannel } = require('worker_threads');
const { once } = require('events');
const { port1, port2 } = new MessageChannel();
const state = { count: 1, tags: new Set(['a']) };
port1.postMessage(state);
state.count++;
port1.postMessage(state);
const copy = structuredClone(state);
state.count++;
try { port1.postMessage(() => {}); } catch (error) { console.log(error.name); }
setTimeout(async () => {
  console.log('listening', copy);
  setImmediate(() => console.log('immediate'));
  const [first] = await once(port2, 'message');
  console.log('first', first);
  port2.on('message', (second) => { console.log('second', second.count); port2.unref(); });
}, 40);
process.on('exit', () => console.log('exit', state.count));
