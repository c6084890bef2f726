// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
new Worker('lib/classic.js').onmessage = (e) => {
  console.log(e.data);
  new Worker('lib/module.js', { type: 'module' }).onmessage = (e) => console.log(e.data);
};
setTimeout(() => {}, 700);
