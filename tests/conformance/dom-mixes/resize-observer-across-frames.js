// @runtime browser
document.body.innerHTML = '<div id="outer" style="width:100px;height:50px"><div id="inner" style="width:10px;height:10px"></div></div><div id="gone" hidden></div>';
const frame = () => new Promise(requestAnimationFrame);
const observer = new ResizeObserver((entries) => {
  console.log('resize', entries.map(({ target, contentRect }) => `${target.id} ${contentRect.width}x${contentRect.height}`).join());
  Promise.resolve().then(() => console.log('microtask'));
  if (entries[0].contentRect.width === 200) inner.style.width = '20px';
});
new MutationObserver((records) => console.log('mutation', records.length)).observe(outer, { attributes: true, subtree: true });
(async () => {
  for (const element of [inner, outer, gone]) observer.observe(element);
  await frame();
  console.log('frame 1');
  await frame();
  console.log('frame 2');
  outer.style.width = '150px';
  outer.style.width = '200px';
  await frame();
  console.log('frame 3');
  inner.style.width = '99px';
  inner.style.width = '20px';
  await frame();
  console.log('frame 4');
  inner.remove();
  await frame();
  observer.disconnect();
  outer.style.height = '1px';
  console.log('done');
})();
