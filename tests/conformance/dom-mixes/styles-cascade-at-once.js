// @runtime browser
document.head.insertAdjacentHTML('beforeend', `<style>
  p { color: navy; background: #eee } .on { color: hsl(0 100% 50%) } #x.off { display: none }
  div > p.loud { color: lime !important; font-size: 20px; opacity: .5 }
</style>`);
document.body.innerHTML = '<div style="font-weight:bold"><p id="x">Hello   <span>big</span><br>world</p><p>again</p></div>';
const style = getComputedStyle(x), inner = getComputedStyle(x.firstElementChild);
const show = (when) => console.log(when, style.color, inner.color, style.backgroundColor, style.display, inner.fontSize, inner.fontWeight, style.opacity);
show('start');
x.classList.add('on');
Promise.resolve().then(() => { show('microtask'); x.style.color = '#00F8'; x.style.margin = '0 auto'; });
requestAnimationFrame(() => {
  show('frame');
  console.log(x.getAttribute('style'), JSON.stringify(x.parentNode.innerText));
  x.classList.replace('on', 'loud');
  setTimeout(() => {
    show('timer');
    x.className = 'off';
    x.style.removeProperty('color');
    show('end');
    console.log(x.offsetHeight, JSON.stringify(x.parentNode.innerText), x.outerHTML);
  });
});
