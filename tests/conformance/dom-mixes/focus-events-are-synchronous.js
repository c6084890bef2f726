// @runtime browser
document.body.innerHTML = '<div id="wrap"><input id="a"><input id="b"><input id="c" disabled><p id="d">text</p></div>';
for (const type of ['focus', 'blur', 'focusin', 'focusout']) {
  wrap.addEventListener(type, (event) => {
    console.log(type, event.target.id, event.relatedTarget && event.relatedTarget.id, document.activeElement.id || 'body');
  }, true);
}
a.onfocus = () => Promise.resolve().then(() => console.log('microtask', document.activeElement.id));
a.focus();
a.focus();
b.focus();
c.focus();
d.focus();
console.log('script', document.activeElement.id, wrap.matches(':focus-within'));
setTimeout(() => {
  d.tabIndex = -1;
  b.addEventListener('blur', () => a.focus(), { once: true });
  d.focus();
  console.log('stolen by', document.activeElement.id);
  a.blur();
  b.style.display = 'none';
  b.focus();
  console.log('end', document.activeElement.tagName);
});
