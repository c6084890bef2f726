// @runtime node node10
// Two reads finish in either order, but the summary always comes last.
// @race
const fs = require('fs');
const EventEmitter = require('events');
const loader = new EventEmitter();
const names = ['a.txt', 'b.txt'];
names.forEach((name) => fs.writeFileSync(name, name.toUpperCase()));
const texts = [];
loader.on('file', (index, text) => {
  texts[index] = text;
  console.log('loaded', text);
  if (Object.keys(texts).length === names.length) process.nextTick(() => loader.emit('all'));
});
loader.once('all', () => setImmediate(() => console.log('all', texts.join())));
names.forEach((name, index) => fs.readFile(name, 'utf8', (error, text) => loader.emit('file', index, text)));
console.log('sync');
