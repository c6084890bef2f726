// @runtime node
const { pipeline, finished, Readable, Writable, Transform, PassThrough, promises } = require('stream');
const log = console.log;
const watch = (name, s) => { for (const e of ['end', 'finish', 'close']) s.on(e, () => log(name, e)); return s; };
const sink = (bad, late) => watch('sink', new Writable({ objectMode: true, highWaterMark: 1, write(c, _, done) { log('write', String(c)); const f = () => done(c == bad ? new Error('bad') : null); late ? setImmediate(f) : f(); } }));
const from = (items) => watch('source', Readable.from(items));
const count = (n = 0) => { log('tick', n); if (n < 9) process.nextTick(count, n + 1); };
const jobs = (n = 0) => { log('job', n); if (n < 14) queueMicrotask(() => jobs(n + 1)); };
const each = async (cases) => { for (const f of cases) { log('-'); await new Promise((r) => setImmediate(() => { count(); jobs(); f((e, v) => { log('over', e && (e.code || e.message), v); r(); }); })); } };
each([
  (d) => finished(from(['a']).resume(), d),
  (d) => finished(sink().end('a'), d),
  (d) => finished(sink('a').end('a'), d),
  (d) => finished(sink().destroy(), d),
  (d) => { const s = sink(); finished(s, d); s.destroy(); },
  (d) => { const s = from([]).resume(); s.on('close', () => finished(s, d)); },
  (d) => finished(watch('both', new PassThrough()).end('a'), { readable: false }, d),
  (d) => finished(watch('both', new PassThrough()).end('a').resume(), d),
  (d) => { const s = sink(); finished(s, log)(); promises.finished(s.end(), { cleanup: true }).then(d); },
  (d) => promises.finished(sink(), { signal: AbortSignal.abort() }).catch(d),
]);
