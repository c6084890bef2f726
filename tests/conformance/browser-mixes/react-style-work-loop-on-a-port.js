// @runtime browser
// A scheduler slices its work over port messages while timers and microtasks interleave.
const { port1, port2 } = new MessageChannel();
const queue = [];
let scheduled = false;
function schedule(name, steps) {
  queue.push({ name, steps });
  if (!scheduled) {
    scheduled = true;
    port2.postMessage(null);
  }
}
port1.onmessage = () => {
  const work = queue[0];
  console.log('slice', work.name, work.steps);
  Promise.resolve().then(() => console.log('effect', work.name));
  if (--work.steps === 0) queue.shift();
  if (work.name === 'list' && work.steps === 1) setTimeout(() => { console.log('input'); schedule('echo', 1); });
  if (queue.length) port2.postMessage(null);
  else scheduled = false;
};
setTimeout(() => console.log('timeout 1'));
schedule('header', 2);
schedule('list', 3);
setTimeout(() => { console.log('timeout 2'); setTimeout(() => console.log('timeout 3')); });
setTimeout(() => console.log('done', queue.length, scheduled), 200);
