// @runtime node
const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', async () => {
  { await using open = server; console.log('listening'); }
  console.log('disposed');
  server.listen(0, 'localhost', () => { console.log('looked up'); server.close(); });
  process.nextTick(() => console.log(server.listening));
});
console.log(server.listening);
process.nextTick(() => console.log('tick', server.listening));
