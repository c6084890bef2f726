// @runtime browser
// Two ports answer each other, and each answer also sets a zero timeout.
const { port1: left, port2: right } = new MessageChannel();
left.onmessage = ({ data }) => {
  console.log('left', data);
  setTimeout(() => console.log('left timer', data));
  if (data < 5) left.postMessage(data + 1);
};
right.onmessage = async ({ data }) => {
  console.log('right', data);
  await null;
  if (data < 5) right.postMessage(data + 1);
  setTimeout(() => console.log('right timer', data));
};
left.postMessage(0);
left.postMessage(3);
right.postMessage(4);
setTimeout(() => console.log('script timer'));
setTimeout(() => console.log('done'), 200);
