// @runtime browser
document.body.innerHTML = '<form><label id="l"><input type="checkbox" name="agree"> <b>Agree</b></label></form>';
const box = document.forms[0].agree;
let veto = false;
for (const type of ['click', 'input', 'change']) {
  document.addEventListener(type, (event) => {
    console.log(type, event.target.tagName, box.checked, event.isTrusted, event.cancelable, event.composed);
    queueMicrotask(() => console.log('microtask after', type, box.checked));
    if (veto && event.target === box) event.preventDefault();
  });
}
box.click();
console.log('first', box.checked, box.hasAttribute('checked'));
veto = true;
box.click();
console.log('vetoed', box.checked);
setTimeout(() => {
  veto = false;
  document.querySelector('b').click();
  console.log('through the label', box.checked, document.activeElement.tagName);
  box.checked = true;
  box.disabled = true;
  box.click();
  l.click();
  console.log('disabled', box.matches(':checked:disabled'));
});
