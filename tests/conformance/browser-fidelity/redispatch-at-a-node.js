// @runtime browser
for (const t of [document.body, window, new AbortController().signal]) {
  t.addEventListener('x', (e) => { console.log('heard'); e.stopImmediatePropagation(); });
  const e = new Event('x');
  t.dispatchEvent(e);
  console.log(e.cancelBubble);
  t.dispatchEvent(e);
  const early = new Event('x');
  early.stopPropagation();
  console.log('early');
  t.dispatchEvent(early);
}
for (const t of [document.body, window, new EventTarget()]) {
  t.addEventListener('y', () => console.log('bubble'));
  t.addEventListener('y', (e) => { console.log('capture'); e.stopPropagation(); }, true);
  t.dispatchEvent(new Event('y'));
}
