// @runtime browser
document.body.innerHTML = '<label><b>text</b><input type="checkbox"></label>';
const text = document.querySelector('b');
const box = document.querySelector('input');
box.onchange = () => console.log('change');
for (const [target, event] of [
  [box, new Event('click')],
  [box, new MouseEvent('click')],
  [text, new MouseEvent('click')],
  [text, new MouseEvent('click', { bubbles: true })],
]) {
  target.dispatchEvent(event);
  console.log(box.checked);
}
box.onclick = (event) => event.preventDefault();
console.log(box.dispatchEvent(new MouseEvent('click', { cancelable: true })), box.checked);
