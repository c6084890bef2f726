// @runtime node
// Destroying a stream from its data listener skips the end event.
const fs = require('fs');
const { once } = require('events');
fs.writeFileSync('words.txt', '一二三四五六');
async function main() {
  const stream = fs.createReadStream('words.txt', { encoding: 'utf8', highWaterMark: 4 });
  await once(stream, 'ready');
  console.log('ready');
  let seen = '';
  stream.on('end', () => console.log('end'));
  stream.on('data', (text) => {
    seen += text;
    console.log('data', text);
    if (seen.length >= 2) { stream.destroy(); setImmediate(() => console.log('immediate')); }
  });
  await once(stream, 'close');
  process.nextTick(() => console.log('tick'));
  return seen;
}
main().then((seen) => console.log('seen', seen));
