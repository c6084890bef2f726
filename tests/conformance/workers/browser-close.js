// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker(url('setTimeout(() => postMessage("timer")); close(); postMessage("after"); Promise.resolve().then(() => postMessage("job"))')).onmessage = (e) => console.log(e.data);
setTimeout(() => {}, 700);
