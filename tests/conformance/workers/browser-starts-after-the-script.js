// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker(url('postMessage(Date.now())')).onmessage = ({ data }) => console.log(data >= end);
for (const t = Date.now(); Date.now() - t < 300;);
const end = Date.now();
setTimeout(() => {}, 900);
