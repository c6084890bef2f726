// @runtime node node-esm
// With no page there is no base URL, and an aborted signal fails before any request.
async function load(name, ...request) {
  try {
    await fetch(...request);
  } catch (error) {
    console.log(name, error.name, error.message);
  } finally {
    console.log(name, 'finished');
  }
}
setTimeout(() => {
  load('relative', '/api/user');
  load('aborted', 'data:,unused', { signal: AbortSignal.abort() });
  Promise.resolve().then(() => console.log('p1')).then(() => console.log('p2')).then(() => console.log('p3'));
  process.nextTick(() => console.log('tick'));
}, 10);
