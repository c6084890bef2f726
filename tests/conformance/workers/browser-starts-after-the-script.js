// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker(url('console.log("worker")'));
for (const t = Date.now(); Date.now() - t < 300;);
console.log('page');
setTimeout(() => {}, 700);
