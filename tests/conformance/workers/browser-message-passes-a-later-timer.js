// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('postMessage("ready"); onmessage = () => postMessage("answer")'));
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 'ready') return;
  setTimeout(() => console.log('before'));
  worker.postMessage(0);
  for (const t = Date.now(); Date.now() - t < 200;);
  setTimeout(() => console.log('after'));
};
setTimeout(() => {}, 700);
