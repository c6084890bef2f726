// @runtime browser
// A stream of events is throttled to frames and debounced by a timer.
const bus = new EventTarget();
let pending = null, latest, timer;
bus.addEventListener('move', ({ detail }) => {
  latest = detail;
  pending ??= requestAnimationFrame(() => { pending = null; console.log('draw', latest); });
});
bus.addEventListener('move', ({ detail }) => {
  clearTimeout(timer);
  timer = setTimeout(() => console.log('save', detail), 300);
});
const burst = (from) => { for (let i = from; i < from + 3; i++) bus.dispatchEvent(new CustomEvent('move', { detail: i })); };
burst(0);
Promise.resolve().then(() => burst(10));
setTimeout(() => { console.log('second burst'); burst(20); }, 150);
setTimeout(() => { console.log('third burst'); burst(30); }, 650);
setTimeout(() => console.log('done'), 1100);
