// @runtime browser
const list = document.body.appendChild(document.createElement('ul'));
list.innerHTML = '<li><input value="draft"></li><li><input value="other"></li>';
const [first, second] = list.querySelectorAll('input');
list.addEventListener('focusout', (event) => console.log('focusout', event.target.value, event.target.isConnected));
first.onblur = () => console.log('blur');
new MutationObserver((records) => console.log('observer', records.length)).observe(list, { childList: true });
first.focus();
Promise.resolve().then(() => console.log('then'));
first.parentNode.remove();
console.log('removed', document.activeElement.tagName);
setTimeout(() => {
  second.focus();
  list.innerHTML = '';
  console.log('cleared', document.activeElement.tagName);
}, 100);
