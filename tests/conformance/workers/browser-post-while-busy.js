// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('postMessage(0); onmessage = ({ data }) => postMessage(Date.now() - data > 150 ? "late" : "at once")'));
worker.onmessage = ({ data }) => {
  if (data) return console.log(data);
  setTimeout(() => {
    worker.postMessage(Date.now());
    for (const t = Date.now(); Date.now() - t < 300;);
    setTimeout(() => console.log('after'));
  }, 100);
};
setTimeout(() => {}, 900);
