// @runtime browser
// @level medium
const toast = document.createElement('div');
document.body.append(toast);
requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('show'));
  toast.style.opacity = '0';
  console.log('hide');
});
requestAnimationFrame(() => {
  queueMicrotask(() => console.log('log'));
  console.log('measure');
});
// Output:
// hide
// measure
// log
// show
