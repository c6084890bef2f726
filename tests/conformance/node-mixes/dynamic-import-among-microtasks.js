// @runtime node node-esm
// import() of a built-in module settles within the microtasks, sooner the second time.
async function rounds(name, count) { for (let i = 1; i <= count; i++) { await null; if (i > 6) console.log(name, i); } }
setTimeout(() => {
  import('node:events').then(({ default: Emitter, EventEmitter }) => console.log('loaded', Emitter === EventEmitter));
  import('node:util').then((util) => console.log('loaded', typeof util.promisify));
  process.nextTick(() => console.log('tick'));
  setImmediate(async () => {
    console.log('immediate');
    rounds('second', 10);
    const { once } = await import('events');
    console.log('cached', typeof once);
  });
  rounds('first', 12);
}, 20);
console.log('sync');
