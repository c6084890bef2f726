// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('postMessage(1); postMessage(2); setTimeout(() => postMessage("never"), 300)'));
worker.onmessage = ({ data }) => { console.log(data); worker.terminate(); };
setTimeout(() => {}, 700);
