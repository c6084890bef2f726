// @runtime browser
// An error ends one frame callback, and a microtask can cancel a later one.
addEventListener('error', (event) => { event.preventDefault(); console.log('error', event.error.message); });
const ids = [];
ids.push(requestAnimationFrame(() => {
  console.log('a');
  queueMicrotask(() => { console.log('a microtask'); cancelAnimationFrame(ids[2]); });
  throw new Error('from a');
}));
ids.push(requestAnimationFrame(function (time) {
  'use strict';
  console.log('b', typeof time, this, arguments.length);
  const doomed = requestAnimationFrame(() => console.log('never'));
  requestAnimationFrame(() => console.log('next frame', doomed));
  postMessage(doomed, '*');
}));
ids.push(requestAnimationFrame(() => console.log('never')));
ids.push(requestAnimationFrame(() => { console.log('d'); Promise.reject(new Error('from d')); }));
onmessage = ({ data }) => { console.log('message'); cancelAnimationFrame(data); };
onunhandledrejection = (event) => { event.preventDefault(); console.log('unhandled', event.reason.message); };
console.log(ids.join(), setTimeout(() => console.log('done'), 300));
