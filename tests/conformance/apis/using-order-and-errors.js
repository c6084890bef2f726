// @runtime node browser node10
const r = (n, bad) => ({ [Symbol.dispose]() { console.log('drop', n); if (bad) throw new Error(n); } });
function f() { using a = r('a'), b = r('b'); using c = null; return console.log('return'); }
f();
try { using a = r('x', 1); using b = r('y', 1); throw new Error('body'); }
catch (e) { console.log(e.name, e.message, e.error.message, e.suppressed.error.message, e.suppressed.suppressed.message); }
for (using x of [r(1), r(2), r(3)]) { console.log('round'); if (x) continue; }
function* g() { using a = r('g'); yield 1; }
for (const _ of g()) break;
for (const v of [1, {}, { [Symbol.dispose]: 1 }]) try { using a = v; } catch (e) { console.log(e.name, e.message); }
try { using a = r('k'); a = 1; } catch (e) { console.log(e.name, e.message); }
const s = new DisposableStack();
s.use(r('used')); s.adopt(5, (v) => console.log('adopted', v)); s.defer(() => console.log('deferred'));
{ using t = s.move(); console.log(s.disposed, t.disposed, String(t)); }
for (const bad of [() => s.use(null), () => new DisposableStack().defer(1), () => new DisposableStack().use(1), () => new DisposableStack().use({}), () => new AsyncDisposableStack().use({})]) try { bad(); } catch (e) { console.log(e.name, e.message); }
