// @runtime node
const { pipeline, finished, Readable, Writable, Transform, PassThrough, promises } = require('stream');
const log = console.log;
const watch = (name, s) => { for (const e of ['end', 'finish', 'close']) s.on(e, () => log(name, e)); return s; };
const sink = (bad, late) => watch('sink', new Writable({ objectMode: true, highWaterMark: 1, write(c, _, done) { log('write', String(c)); const f = () => done(c == bad ? new Error('bad') : null); late ? setImmediate(f) : f(); } }));
const from = (items) => watch('source', Readable.from(items));
const count = (n = 0) => { log('tick', n); if (n < 9) process.nextTick(count, n + 1); };
const jobs = (n = 0) => { log('job', n); if (n < 14) queueMicrotask(() => jobs(n + 1)); };
const each = async (cases) => { for (const f of cases) { log('-'); await new Promise((r) => setImmediate(() => { count(); jobs(); f((e, v) => { log('over', e && (e.code || e.message), v); r(); }); })); } };
const upper = (bad) => watch('upper', new Transform({ objectMode: true, transform(c, _, done) { done(c == bad ? new Error('mid') : null, c.toUpperCase()); } }));
each([
  (d) => pipeline(from(['a', 'b']), sink(), d),
  (d) => pipeline([from(['a', 'b']), upper(), sink(0, true)], d),
  (d) => pipeline(from(['a', 'b', 'c']), upper('b'), sink(), d),
  (d) => pipeline(from(['a', 'b', 'c']), upper(), sink('B', true), d),
  (d) => pipeline(from(['a']), upper(), d).on('data', log),
  (d) => { const s = watch('idle', new Readable({ read() {} })); pipeline(s, sink(), d); s.destroy(); },
  (d) => { const s = sink(); pipeline(watch('idle', new PassThrough()), s, d); s.destroy(new Error('x')); },
  (d) => promises.pipeline(from(['a']), sink()).then(d),
  (d) => promises.pipeline(from(['a']), sink(), { end: false }).then(d) && d(),
  (d) => { const c = new AbortController(); promises.pipeline(watch('idle', new PassThrough()), sink(), { signal: c.signal }).catch(d); c.abort(); },
  (d) => require('util').promisify(pipeline)(from(['a']), sink('a')).catch(d),
  (d) => { try { pipeline(from([]), d); } catch (e) { d(e, e.message); } },
  (d) => { try { pipeline(from([]), sink()); } catch (e) { d(e, e.message); } },
  (d) => { try { pipeline(from([]), sink().destroy(), d); } catch (e) { d(e, e.message); } },
]);
