// @runtime node node10
// Awaited file operations, a failure among them, and the process events at the end.
const fs = require('fs').promises;
process.on('exit', (code) => console.log('exit', code));
process.once('beforeExit', async () => {
  console.log('beforeExit');
  await fs.unlink('box/b.json');
  await fs.rmdir('box');
  console.log('cleaned');
});
async function main() {
  await fs.mkdir('box');
  await fs.writeFile('box/a.json', JSON.stringify({ n: 1 }));
  process.nextTick(() => console.log('tick after write'));
  await null;
  console.log('microtask after write');
  try {
    await fs.rename('box/a.json', 'box/b.json');
    await fs.readFile('box/a.json');
  } catch (error) {
    console.log(error.message);
  } finally {
    console.log('list', (await fs.readdir('box')).join());
  }
  return JSON.parse(await fs.readFile('box/b.json', 'utf8'));
}
main().then((value) => console.log('value', value)).finally(() => { process.exitCode = 2; });
console.log('sync');
