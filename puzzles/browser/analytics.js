// @runtime browser
// @level hard
requestIdleCallback(() => console.log('prefetch'));
requestIdleCallback((deadline) => console.log('report', deadline.didTimeout), { timeout: 30 });
function chunk(name, rest) {
  const start = Date.now();
  while (Date.now() - start < 60);
  console.log(name);
  if (rest.length) setTimeout(chunk, 0, rest[0], rest.slice(1));
}
chunk('parse', ['layout', 'draw']);
// Output:
// parse
// layout
// report true
// draw
// prefetch
