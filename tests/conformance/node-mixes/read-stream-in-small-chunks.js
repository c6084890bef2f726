// @runtime node node10
// A read stream gives one chunk per turn, each followed by its ticks and microtasks.
const fs = require('fs');
fs.writeFileSync('poem.txt', 'abcdefghij');
const chunks = [];
const stream = fs.createReadStream('poem.txt', { highWaterMark: 4 });
stream.on('open', () => console.log('open'));
stream.on('data', (chunk) => {
  chunks.push(chunk);
  console.log('data', chunk.toString());
  Promise.resolve().then(() => console.log('promise', chunks.length));
  process.nextTick(() => console.log('tick', chunks.length));
  setImmediate(() => console.log('immediate', chunks.length));
});
stream.on('end', () => console.log('end', Buffer.concat(chunks).toString('hex')));
stream.on('close', () => {
  console.log('close');
  fs.createReadStream('absent.txt').on('error', (error) => console.log('error', error.code)).on('close', () => console.log('closed too'));
});
console.log('sync');
