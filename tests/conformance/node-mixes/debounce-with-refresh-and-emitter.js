// @runtime node node10
// A debounce built on refresh, fed by an async generator.
const EventEmitter = require('events');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const input = new EventEmitter();
let latest, timer;
input.on('key', (text) => {
  latest = text;
  if (timer) timer.refresh(); else timer = setTimeout(() => input.emit('search', latest), 120);
});
input.on('search', async (text) => { console.log('search', text); await Promise.resolve(); console.log('searched', text); });
input.on('search', () => Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2')));
async function* typing() {
  for (const [text, pause] of [['n', 20], ['no', 20], ['nod', 240], ['node', 20]]) { yield text; await sleep(pause); }
}
(async () => {
  for await (const text of typing()) { console.log('typed', text); input.emit('key', text); }
  console.log('stopped typing');
})();
