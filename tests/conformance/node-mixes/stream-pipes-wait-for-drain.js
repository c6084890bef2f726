// @runtime node
const { Readable, Transform, Writable } = require('stream');
class Shout extends Transform {
  _transform(chunk, encoding, done) { done(null, String(chunk).toUpperCase()); }
  _flush(done) { done(null, '!'); }
}
const source = Readable.from(['a', 'b', 'c']), shout = new Shout({ highWaterMark: 1 });
const sink = new Writable({
  highWaterMark: 1,
  write(chunk, encoding, done) { console.log('write', chunk, encoding); setImmediate(done); },
  final(done) { console.log('final'); done(); },
});
for (const [name, stream] of Object.entries({ source, shout, sink })) {
  for (const event of ['pipe', 'unpipe', 'pause', 'resume', 'drain', 'end', 'finish', 'close']) {
    stream.on(event, () => console.log(name, event));
  }
}
console.log(source.pipe(shout).pipe(sink) === sink, shout instanceof Writable, source instanceof Writable);
process.nextTick(() => console.log('tick'));
