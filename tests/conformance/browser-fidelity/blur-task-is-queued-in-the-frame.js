// @runtime browser
const box = document.body.appendChild(document.createElement('input'));
box.onblur = () => console.log('blur');
box.focus();
setTimeout(() => {
  box.style.display = 'none';
  requestAnimationFrame(() => { console.log('frame'); setTimeout(() => console.log('timer')); });
}, 100);
