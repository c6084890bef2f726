// @runtime browser
const add = (text, parent = document.body) => parent.appendChild(Object.assign(document.createElement('script'), { text }));
window.add = add;
addEventListener('error', (event) => { console.log('error', event.error.name); event.preventDefault(); });
new MutationObserver((records) => console.log('observer', records.length)).observe(document.body, { childList: true });
setTimeout(() => console.log('timer'));
const first = add(`var made = 1; const kept = 2; console.log('first'); add("console.log('second', kept); queueMicrotask(() => console.log('micro'))"); console.log('first end')`);
console.log(window.made, kept);
add('this is not JavaScript');
try { add('null.x'); console.log('not thrown here'); } catch { console.log('caught'); }
document.body.append(first, first.cloneNode(true));
const detached = document.createElement('div');
add("console.log('connected at last')", detached);
const empty = add('');
Promise.resolve().then(() => {
  console.log('then');
  document.body.append(detached);
  empty.textContent = "console.log('filled later')";
  empty.textContent = "console.log('only once')";
});
