// @runtime browser node
const t = new EventTarget();
for (const name of ['a', 'b']) t.addEventListener('x', (e) => { console.log(name); e.stopPropagation(); });
const e = new Event('x');
t.dispatchEvent(e);
console.log(e.cancelBubble);
t.dispatchEvent(e);
const early = new Event('x');
early.stopPropagation();
t.dispatchEvent(early);
console.log('again');
t.dispatchEvent(early);
const f = new Event('x');
f.stopImmediatePropagation();
t.dispatchEvent(f);
console.log(f.cancelBubble);
f.initEvent('x');
t.dispatchEvent(f);
