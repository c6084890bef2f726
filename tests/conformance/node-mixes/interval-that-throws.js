// @runtime node node10
// An interval that throws beats on in Node 24 and stops in Node 10.
let beats = 0;
process.on('uncaughtException', (error) => {
  console.log('handled', error.message);
  process.nextTick(() => console.log('tick from the handler'));
});
const id = setInterval(() => {
  console.log('beat', ++beats);
  Promise.resolve().then(() => console.log('promise', beats));
  if (beats === 2) throw new Error('second beat');
  if (beats === 3) clearInterval(id);
}, 40);
setTimeout(() => { console.log('total', beats); clearInterval(id); }, 320);
process.on('exit', (code) => console.log('exit', code));
