// @runtime browser
// @level hard
const sidebar = document.createElement('div');
sidebar.style.width = '100px';
sidebar.style.height = '50px';
document.body.append(sidebar);
new ResizeObserver(([entry]) => console.log('width', entry.contentRect.width)).observe(sidebar);
requestAnimationFrame(() => {
  sidebar.style.width = '240px';
  setTimeout(() => console.log('timeout'), 0);
  console.log('frame');
});
sidebar.style.width = '160px';
// Output:
// frame
// width 240
// timeout
