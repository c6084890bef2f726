// @runtime node node-esm node10
// A forgotten await ends Node 24 between two immediates, while Node 10 goes on.
process.on('exit', (code) => console.log('exit', code));
process.on('beforeExit', () => console.log('beforeExit'));
async function save(item) {
  await new Promise((resolve) => setImmediate(resolve));
  if (item === 'b') throw new TypeError('cannot save ' + item);
  console.log('saved', item);
}
async function main() {
  try {
    ['a', 'b', 'c'].forEach(async (item) => { await save(item); process.nextTick(() => console.log('tick', item)); });
    console.log('all started');
  } catch (error) {
    console.log('never caught');
  }
}
main().then(() => console.log('main done'));
setTimeout(() => console.log('timer'), 100);
