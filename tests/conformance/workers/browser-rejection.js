// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker(url('onunhandledrejection = (e) => { e.preventDefault(); postMessage(e.reason); }; Promise.reject("lost")')).onmessage = (e) => console.log(e.data);
setTimeout(() => {}, 700);
