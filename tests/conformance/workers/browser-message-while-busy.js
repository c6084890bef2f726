// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('postMessage("ready"); setTimeout(() => postMessage("answer"), 250)'));
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 'ready') return;
  setTimeout(() => {
    setTimeout(() => console.log('delayed'), 5);
    for (const t = Date.now(); Date.now() - t < 400;);
    setTimeout(() => console.log('after'));
  }, 100);
};
setTimeout(() => {}, 900);
