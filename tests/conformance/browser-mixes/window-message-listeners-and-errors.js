// @runtime browser
// Microtasks and error events come between the listeners of a message, but not under dispatchEvent.
onerror = (message) => { console.log('onerror', message); return true; };
addEventListener('message', (event) => {
  console.log('one', event.data, event.isTrusted);
  Promise.resolve().then(() => console.log('one microtask', event.data));
  if (event.data === 'bad') throw new Error('listener');
});
onmessage = (event) => {
  console.log('handler', event.data);
  if (event.data === 'real') dispatchEvent(new MessageEvent('message', { data: 'nested' }));
  if (event.data === 'bad') event.stopImmediatePropagation();
};
addEventListener('message', (event) => console.log('three', event.data));
postMessage('real');
setTimeout(() => console.log('timeout'));
postMessage('bad', { targetOrigin: '*' });
dispatchEvent(new MessageEvent('message', { data: 'fake' }));
console.log('sync');
setTimeout(() => console.log('done'), 150);
