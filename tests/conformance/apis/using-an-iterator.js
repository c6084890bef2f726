// @runtime node browser
function* g() { try { yield 1; } finally { console.log('left'); } }
{ using i = g(), j = [1].values(); i.next(); }
async function* h() { try { yield 1; } finally { console.log('async left'); } }
(async () => { { await using i = h(); await i.next(); } console.log('done'); })();
(function count(n) { console.log(n); if (n < 9) queueMicrotask(() => count(n + 1)); })(0);
