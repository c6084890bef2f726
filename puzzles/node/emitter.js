// @runtime node node10
// @level easy
const EventEmitter = require('events');
const door = new EventEmitter();
door.on('knock', async () => {
  console.log('A');
  await null;
  console.log('B');
});
door.once('knock', () => console.log('C'));
door.emit('knock');
console.log('D');
// Output:
// A
// C
// D
// B
