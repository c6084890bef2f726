// @runtime browser
const view = document.body.appendChild(document.createElement('p'));
const callbacks = [];
let pending = false, flip = 0, dirty = false;
const node = document.createTextNode(flip);
new MutationObserver(() => {
  pending = false;
  callbacks.splice(0).forEach((callback) => callback());
}).observe(node, { characterData: true });
function nextTick(callback) {
  if (!callback) return new Promise(nextTick);
  callbacks.push(callback);
  if (!pending) { pending = true; node.data = flip ^= 1; }
}
const state = new Proxy({ n: 0 }, {
  set(target, key, value) {
    target[key] = value;
    if (!dirty) nextTick(() => { dirty = false; view.innerText = `n = ${state.n}`; console.log('render'); });
    return dirty = true;
  },
});
(async () => {
  nextTick(() => console.log('before', JSON.stringify(view.innerText)));
  state.n++;
  Promise.resolve().then(() => console.log('promise', view.innerText));
  state.n++;
  setTimeout(() => console.log('timer', view.innerHTML));
  await nextTick();
  console.log('awaited', view.textContent);
  state.n = 10;
  await null;
  console.log('one tick later', view.textContent);
})();
console.log('sync', view.childNodes.length);
