// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const code = 'postMessage([typeof window, typeof localStorage, typeof alert, typeof fetch, self === this, name, String(self)].join())';
new Worker(url(code), { name: 'cook' }).onmessage = (e) => console.log(e.data);
try { new Worker(url('')).postMessage(() => 1); } catch (e) { console.log(e.name, e.message); }
setTimeout(() => {}, 700);
