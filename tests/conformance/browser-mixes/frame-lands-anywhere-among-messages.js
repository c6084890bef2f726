// @runtime browser
// The classic quiz: a frame can come before, between or after the immediate tasks.
// @race
console.log('start');
setTimeout(() => { console.log('timeout'); Promise.resolve().then(() => console.log('timeout microtask')); });
requestAnimationFrame(() => { console.log('frame'); queueMicrotask(() => console.log('frame microtask')); });
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port');
port2.postMessage(0);
requestIdleCallback(() => console.log('idle'));
(async () => { console.log('async'); await 0; console.log('resumed'); })();
console.log('end');
setTimeout(() => console.log('done'), 400);
