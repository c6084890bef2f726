// @runtime browser
document.body.innerHTML = '<ol>' + [...'abcde'].map((c) => `<li class="item" data-key="${c}">${c}</li>`).join('') + '</ol>';
const live = document.getElementsByClassName('item'), fixed = document.querySelectorAll('.item');
for (var i = 0; i < fixed.length; i++) {
  fixed[i].onclick = function () { console.log('clicked', i, this.dataset.key, live.length); };
}
for (let j = 0; j < live.length; j++) live[j].className = 'done';
console.log([...live].map((li) => li.textContent).join(), fixed.length, Object.keys(live).join());
fixed.forEach((li, index) => setTimeout(() => {
  li.click();
  if (index === 1) li.parentNode.innerHTML += '<li class="item">f</li>';
  console.log(li.isConnected, document.querySelectorAll('li:nth-child(odd):not(.done), li.done + .item').length);
}));
Promise.resolve().then(() => {
  const copy = fixed[0].cloneNode(true);
  copy.click();
  console.log(copy.outerHTML, JSON.stringify(copy.dataset), String(live), fixed instanceof NodeList, Array.isArray(fixed));
});
