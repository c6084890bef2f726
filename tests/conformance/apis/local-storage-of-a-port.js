// @runtime node
const s = new (require('async_hooks').AsyncLocalStorage)();
const { port1, port2 } = s.run('made', () => new MessageChannel());
s.run('heard', () => port1.on('message', () => { console.log(s.getStore()); port1.close(); }));
s.run('sent', () => port2.postMessage(1));
