// @runtime browser
// Tasks that a frame queues run by priority, all before the next frame.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log('port', data);
onmessage = ({ data }) => console.log('window', data);
requestAnimationFrame(() => {
  console.log('frame 1');
  setTimeout(() => console.log('timeout'));
  port2.postMessage('after paint');
  scheduler.postTask(() => console.log('blocking'), { priority: 'user-blocking' });
  postMessage('after paint', '*');
  scheduler.yield().then(() => console.log('yielded'));
  requestAnimationFrame(() => console.log('frame 2'));
});
requestAnimationFrame(async () => {
  console.log('frame 1, second callback');
  await null;
  scheduler.postTask(() => console.log('visible'));
});
setTimeout(() => console.log('done'), 300);
