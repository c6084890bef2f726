// @runtime browser
document.addEventListener('ping', (event) => console.log(event.constructor.name, event.detail, event.isTrusted));
const plain = document.createEvent('HTMLEvents');
try {
  document.body.dispatchEvent(plain);
} catch (error) {
  console.log(error.name, error.message);
}
plain.initEvent('ping', true, false);
document.body.dispatchEvent(plain);
const custom = document.createEvent('CustomEvent');
custom.initCustomEvent('ping', true, false, 7);
document.body.dispatchEvent(custom);
const box = Object.assign(document.createElement('input'), { type: 'checkbox' });
const click = document.createEvent('MouseEvents');
click.initEvent('click', true, true);
box.dispatchEvent(click);
console.log(box.checked);
