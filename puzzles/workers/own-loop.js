// @runtime browser
// @level medium
const code = `onmessage = ({ data }) => {
  data.cups += 1;
  setTimeout(() => postMessage('washed'), 0);
  postMessage('poured ' + data.cups);
};`;
const kitchen = new Worker(URL.createObjectURL(new Blob([code])));
kitchen.onmessage = ({ data }) => console.log(data);
const order = { cups: 1 };
kitchen.postMessage(order);
order.cups = 50;
setTimeout(() => console.log('timeout', order.cups), 0);
// Output:
// timeout 50
// poured 2
// washed
