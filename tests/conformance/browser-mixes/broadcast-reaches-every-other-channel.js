// @runtime browser
// A broadcast skips its sender and closed channels, and replies keep their order.
const tabs = ['a', 'b', 'c'].map((name) => {
  const channel = new BroadcastChannel('room');
  channel.onmessage = ({ data }) => {
    console.log(name, 'got', data.text);
    Promise.resolve().then(() => console.log(name, 'microtask'));
    if (name === 'c' && data.text === 'hello') channel.postMessage({ text: 'reply' });
  };
  return channel;
});
new BroadcastChannel('other').onmessage = () => console.log('never');
tabs[0].postMessage({ text: 'hello' });
setTimeout(() => {
  tabs[0].postMessage({ text: 'bye' });
  tabs[1].close();
  try { tabs[1].postMessage('late'); } catch (error) { console.log(error.name); }
}, 250);
setTimeout(() => console.log('done'), 500);
console.log('sync', tabs[0].name);
