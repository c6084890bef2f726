// @runtime node node-esm node10
// process.exit from an async function skips finally blocks and all that is queued.
process.on('exit', (code) => console.log('first exit listener', code));
process.prependListener('exit', () => console.log('prepended listener', process.exitCode));
async function shutdown(reason) {
  try {
    console.log('shutting down:', reason);
    await new Promise((resolve) => setImmediate(resolve));
    process.nextTick(() => console.log('never tick'));
    process.exit(3);
  } catch (error) {
    console.log('never catch');
  } finally {
    console.log('never finally');
  }
}
process.on('stop', shutdown);
setTimeout(() => {
  process.emit('stop', 'asked');
  setImmediate(() => console.log('second immediate'));
  setTimeout(() => console.log('never timer'), 0);
  process.nextTick(() => console.log('tick'));
}, 30);
