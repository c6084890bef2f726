// @runtime node
const { pipeline, finished, Readable, Writable, Transform, PassThrough, promises } = require('stream');
const log = console.log;
const watch = (name, s) => { for (const e of ['end', 'finish', 'close']) s.on(e, () => log(name, e)); return s; };
const sink = (bad, late) => watch('sink', new Writable({ objectMode: true, highWaterMark: 1, write(c, _, done) { log('write', String(c)); const f = () => done(c == bad ? new Error('bad') : null); late ? setImmediate(f) : f(); } }));
const from = (items) => watch('source', Readable.from(items));
const count = (n = 0) => { log('tick', n); if (n < 9) process.nextTick(count, n + 1); };
const jobs = (n = 0) => { log('job', n); if (n < 14) queueMicrotask(() => jobs(n + 1)); };
const each = async (cases) => { for (const f of cases) { log('-'); await new Promise((r) => setImmediate(() => { count(); jobs(); f((e, v) => { log('over', e && (e.code || e.message), v); r(); }); })); } };
async function* letters() { try { yield 'a'; yield 'b'; } finally { log('letters left'); } }
async function* twice(source) { for await (const c of source) yield c + c; }
each([
  (d) => pipeline(['a', 'b'], sink(), d),
  (d) => pipeline(letters, sink('a'), d),
  (d) => pipeline(letters(), twice, sink(0, true), d),
  (d) => pipeline(from(['a', 'b']), twice, sink(), d),
  (d) => pipeline(from(['a', 'b']), twice, sink('aa'), d),
  (d) => pipeline(letters, twice, d),
  (d) => promises.pipeline(from(['a', 'b']), async (s) => { let all = ''; for await (const c of s) all += c; return all; }).then((v) => d(null, v)),
  (d) => promises.pipeline(letters, async (s, { signal }) => { signal.onabort = () => log(signal.reason.name); throw new Error('last'); }).catch(d),
  (d) => promises.pipeline(async function* () { yield 'a'; throw new Error('first'); }, sink()).catch(d),
]);
