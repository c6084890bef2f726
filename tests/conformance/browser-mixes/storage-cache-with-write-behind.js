// @runtime browser
// Storage is synchronous and holds strings; a write-behind cache flushes it in a microtask.
localStorage.clear();
const dirty = new Map();
function save(key, value) {
  if (!dirty.size) queueMicrotask(() => { dirty.forEach((each, name) => localStorage.setItem(name, each)); dirty.clear(); console.log('flushed', localStorage.length); });
  dirty.set(key, value);
}
addEventListener('storage', () => console.log('never in the same page'));
save('count', 1);
save('count', 2);
save('user', { name: 'x' });
console.log(localStorage.getItem('count'), localStorage.count);
Promise.resolve().then(() => console.log(localStorage.count + 1, localStorage.user, 'user' in localStorage));
setTimeout(() => {
  localStorage.flag = false;
  delete localStorage.user;
  sessionStorage.setItem('length', null);
  console.log(Boolean(localStorage.flag), Object.keys(localStorage).sort().join(), sessionStorage.length, sessionStorage.getItem('length'));
  localStorage.removeItem('flag');
  console.log(localStorage.key(0), localStorage.key(1), JSON.stringify(localStorage));
});
