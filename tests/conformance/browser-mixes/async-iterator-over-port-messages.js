// @runtime browser
// An async generator turns a port into a stream, and its reader is slower than the sender.
async function* messages(port) {
  const buffer = [];
  let wake;
  port.onmessage = ({ data }) => { console.log('arrived', data); buffer.push(data); wake?.(); };
  try {
    while (true) {
      if (!buffer.length) await new Promise((resolve) => { wake = resolve; });
      yield buffer.shift();
    }
  } finally {
    port.close();
    console.log('closed');
  }
}
const { port1, port2 } = new MessageChannel();
(async () => {
  for await (const value of messages(port1)) {
    console.log('read', value);
    if (value === 4) break;
    await (value % 2 ? scheduler.yield() : new Promise((resolve) => setTimeout(resolve)));
  }
  port2.postMessage(6);
  console.log('end');
})();
[1, 2, 3, 4, 5].forEach((value) => port2.postMessage(value));
setTimeout(() => console.log('timeout'));
setTimeout(() => console.log('done'), 200);
