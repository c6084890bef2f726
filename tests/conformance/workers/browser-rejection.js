// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker(url('Promise.reject(new Error("lost"))')).onerror = () => console.log('error');
setTimeout(() => {}, 700);
