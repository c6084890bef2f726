// @runtime browser
// A frame that fell due during a busy wait is queued before the timers that did, and before idle time.
setTimeout(() => console.log('timeout'), 5);
requestIdleCallback(() => console.log('idle'));
requestAnimationFrame(() => console.log('frame'));
const start = Date.now();
while (Date.now() - start < 50);
console.log('end');
