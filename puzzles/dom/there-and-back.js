// @runtime browser
// @level hard
addEventListener('popstate', () => console.log('pop', location.hash));
addEventListener('hashchange', () => console.log('hash', location.hash));
history.pushState(null, '', '#hall');
setTimeout(() => {
  location.hash = 'cellar';
  console.log('down');
}, 100);
setTimeout(() => {
  history.back();
  console.log('still', location.hash);
}, 300);
// Output:
// pop #cellar
// down
// hash #cellar
// still #cellar
// pop #hall
// hash #hall
