// @runtime browser
// @level brutal
const { port1: inbox, port2: outbox } = new MessageChannel();
inbox.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'book') setTimeout(() => console.log('receipt'), 0);
};
outbox.postMessage('book');
outbox.postMessage('lamp');
setTimeout(() => console.log('doorbell'), 0);
outbox.postMessage('vase');
// Output:
// book
// doorbell
// receipt
// lamp
// vase
