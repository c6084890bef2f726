// @runtime node
const { Readable } = require('stream');
const text = new Readable({ encoding: 'utf8', read() {} });
text.push('hello ');
text.push('世界');
text.push(null);
text.on('readable', () => { for (let part; (part = text.read(3)) !== null;) console.log('read', part); });
text.on('end', () => console.log('end', text.readableEnded, text.readableFlowing));
async function* count() {
  try { for (let n = 1; ; n++) yield n; } finally { console.log('generator closed'); }
}
(async () => {
  for await (const n of Readable.from(count())) {
    console.log('chunk', n);
    if (n === 2) break;
  }
  const broken = new Readable({ read() { this.destroy(new Error('broken')); } });
  try { for await (const chunk of broken) console.log(chunk); } catch (error) { console.log(error.message); }
  Readable.from(['x', Promise.resolve('y\n')]).pipe(process.stdout);
})();
let rounds = Promise.resolve();
for (let n = 0; n < 8; n++) rounds = rounds.then(() => console.log('round', n));
