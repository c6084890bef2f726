// @runtime node node10
const net = require('net'), http = require('http');
const server = http.createServer(() => console.log('request'));
console.log(server.listening, server.address(), server instanceof net.Server, typeof net.createServer().closeAllConnections);
process.nextTick(() => console.log('tick 1'));
server.listen(0, () => {
  console.log('listening');
  setTimeout(() => {
    server.close(function () { console.log('closed', arguments.length); server.close((e) => console.log(e.code, e.message)); });
    setImmediate(() => console.log('the closing socket gives one more turn')).unref();
  }, 5);
});
try { server.listen(0); } catch (e) { console.log(e.code, e.message, server.listening); }
process.nextTick(() => console.log('tick 2'));
Promise.resolve().then(() => console.log('job'));
net.createServer().listen(() => console.log('never')).close();
net.createServer().unref().listen({ port: 0 }, () => console.log('unreferenced'));
process.on('exit', () => console.log('exit'));
