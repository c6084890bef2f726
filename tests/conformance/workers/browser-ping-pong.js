// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('onmessage = ({ data }) => { postMessage(data + 1); }'));
worker.onmessage = ({ data }) => { console.log('pong', data); if (data < 5) worker.postMessage(data + 1); };
worker.postMessage(0);
console.log('sent');
setTimeout(() => {}, 700);
