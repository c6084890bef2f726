// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('onmessage = ({ data }) => { throw new TypeError(data); }'));
worker.onerror = (e) => { console.log(e.message, e.error); if (e.message.endsWith('a')) e.preventDefault(); };
addEventListener('error', (e) => { console.log('window', e.message, e.error); e.preventDefault(); });
worker.postMessage('a');
worker.postMessage('b');
setTimeout(() => {}, 700);
