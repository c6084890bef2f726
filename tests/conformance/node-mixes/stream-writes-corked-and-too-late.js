// @runtime node
const { Writable } = require('stream');
const sink = new Writable({
  construct(done) { console.log('construct'); done(); },
  write(chunk, encoding, done) { console.log('write', `${chunk}`); done(); },
  writev(chunks, done) { console.log('writev', chunks.length); queueMicrotask(done); },
});
sink.on('error', (error) => console.log('error', error.code)).on('close', () => console.log('close', sink.closed));
sink.cork();
for (const text of 'ab') sink.write(text, () => console.log('wrote', text, sink.writableLength));
setImmediate(() => sink.uncork());
setImmediate(() => {
  sink.write('c', () => console.log('wrote c'));
  sink.end('d', (error) => console.log('ended', error.code));
  console.log(sink.writable, sink.write('e', (error) => console.log('late', error.message)), sink.destroyed);
});
