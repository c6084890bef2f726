// @runtime node node-esm
// Listeners removed by a signal, handleEvent objects, cancelling, and an error rethrown from a tick.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
class Store extends EventTarget {
  set(value) {
    const accepted = this.dispatchEvent(new CustomEvent('change', { detail: value, cancelable: true }));
    console.log('set', value, accepted);
  }
}
const store = new Store();
const controller = new AbortController();
store.addEventListener('change', (event) => { if (event.detail < 0) { event.preventDefault(); event.stopImmediatePropagation(); } });
store.addEventListener('change', { handleEvent: (event) => console.log('object', event.detail, event.target === store) }, { signal: controller.signal });
store.addEventListener('change', async (event) => { await null; console.log('later', event.detail, event.currentTarget); });
store.addEventListener('change', (event) => { if (event.detail === 3) throw new Error('three'); });
store.set(1);
store.set(-1);
controller.abort();
store.set(2);
setImmediate(() => { store.set(3); process.nextTick(() => console.log('tick')); });
try { store.dispatchEvent('change'); } catch (error) { console.log(error.code); }
