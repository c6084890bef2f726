// @runtime browser
// What survives a clone, and when getters run.
class Point { x = 1; get double() { return this.x * 2; } }
const shared = { n: 1 };
const data = {
  get lazy() { console.log('getter'); return shared; },
  shared, point: new Point(), list: [1, , shared], when: new Date(0), pattern: /a/gi,
  map: new Map([[shared, new Set([1, 2])]]), error: new TypeError('no'), boxed: Object('s'), big: 5n,
};
data.self = data;
onmessage = ({ data: copy }) => {
  console.log(copy.self === copy, copy.lazy === copy.shared, copy.shared.n, copy.point instanceof Point, copy.point.double);
  console.log(copy.list.length, 1 in copy.list, copy.when.getTime(), String(copy.pattern), copy.map.get(copy.shared).size);
  console.log(copy.error.name, copy.error.message, typeof copy.boxed, typeof copy.big);
};
postMessage(data, '*');
shared.n = 2;
for (const bad of [() => {}, Symbol('s'), { promise: Promise.resolve() }, new WeakSet()]) {
  try { structuredClone(bad); } catch (error) { console.log(error.name, error.code, error.message); }
}
postMessage(undefined, '*');
addEventListener('message', () => { onmessage = (event) => console.log('empty', event.data); }, { once: true });
setTimeout(() => console.log('done'), 150);
