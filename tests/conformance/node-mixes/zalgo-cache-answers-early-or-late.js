// @runtime node node10
// A cache that calls back at once on a hit reorders its caller; a tick repairs it.
const fs = require('fs');
fs.writeFileSync('config.txt', 'on');
const cache = {};
function load(name, defer, callback) {
  if (name in cache) return defer ? process.nextTick(callback, cache[name]) : callback(cache[name]);
  fs.readFile(name, 'utf8', (error, text) => callback(cache[name] = text));
}
function reader(label, defer) {
  const listeners = [];
  load('config.txt', defer, (text) => { console.log(label, 'has', listeners.length, 'listeners'); listeners.forEach((f) => f(text)); });
  return { onReady: (f) => listeners.push(f) };
}
reader('cold').onReady((text) => {
  console.log('cold', text);
  Promise.resolve().then(() => console.log('promise'));
  reader('warm').onReady((text) => console.log('warm', text));
  reader('deferred', true).onReady((text) => console.log('deferred', text));
  console.log('cold done');
});
