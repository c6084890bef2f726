// @runtime browser
const [a, b, c] = ['a', 'b', 'c'].map((id) => Object.assign(document.createElement('div'), { id }));
const watch = (node, steps) => new MutationObserver((records) => {
  console.log(node.id, records.map((record) => record.attributeName).join());
  queueMicrotask(() => console.log('microtask from', node.id));
  steps();
}).observe(node, { attributes: true });
let once = true;
watch(a, () => { if (once) { b.title = 'from a'; c.title = 'from a'; } });
watch(b, () => { if (once) { once = false; a.lang = 'from b'; throw new Error('in b'); } });
watch(c, () => {});
window.addEventListener('error', (event) => { console.log('error', event.error.message); event.preventDefault(); });
Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2')).then(() => console.log('then 3'));
b.hidden = true;
a.className = 'go';
setTimeout(() => console.log('timer'));
