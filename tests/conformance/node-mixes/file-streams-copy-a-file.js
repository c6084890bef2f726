// @runtime node
const fs = require('fs');
fs.mkdirSync('out');
fs.mkdirSync('out/sub');
const first = fs.createWriteStream('out/a.txt');
for (const event of ['open', 'ready', 'finish']) first.on(event, () => console.log(event, first.bytesWritten));
console.log(first.write('one ', () => console.log('written')));
first.end('two 三');
first.on('close', () => {
  const source = fs.createReadStream('out/a.txt', { highWaterMark: 4 });
  source.pause();
  source.on('ready', () => source.pipe(fs.createWriteStream('out/b.txt', { flags: 'a+' })).on('close', readBack));
});
async function readBack() {
  for await (const chunk of fs.createReadStream('out/b.txt', { encoding: 'utf8', highWaterMark: 9 })) console.log(chunk);
  for (const entry of fs.readdirSync('out', { withFileTypes: true })) {
    console.log(entry.name, entry.parentPath, entry.isFile(), entry.isDirectory());
  }
  const lost = fs.createWriteStream('out/none/c.txt');
  lost.write('x', (error) => console.log('write', error.code));
  lost.on('error', (error) => console.log(error.message)).on('close', () => console.log('closed'));
}
