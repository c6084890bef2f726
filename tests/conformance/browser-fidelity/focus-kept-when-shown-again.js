// @runtime browser
const box = document.body.appendChild(document.createElement('input'));
box.onblur = () => console.log('blur');
box.focus();
box.disabled = true;
box.style.display = 'none';
box.offsetWidth;
console.log(document.activeElement.tagName, box.matches(':focus'));
box.disabled = false;
box.style.display = '';
setTimeout(() => { console.log(document.activeElement.tagName); box.style.visibility = 'hidden'; }, 100);
setTimeout(() => console.log(document.activeElement.tagName), 300);
