// @runtime browser
document.body.innerHTML = '<input type="search" value="a"><select><option>all<option value="new" selected>newest</select><textarea>x</textarea>';
const [input, select, area] = document.body.children;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const controller = new AbortController();
let timer;
input.addEventListener('input', ({ data }) => {
  console.log('input', data, input.value, input.getAttribute('value'));
  clearTimeout(timer);
  timer = setTimeout(() => console.log('search', input.value, select.value, select.selectedIndex), 200);
}, { signal: controller.signal });
input.onkeydown = (event) => event.key !== '!' && !event.ctrlKey;
select.onchange = () => console.log('never: a script set it');
function type(key) {
  if (!input.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }))) return console.log('blocked', key);
  input.value += key;
  input.dispatchEvent(new InputEvent('input', { data: key }));
}
(async () => {
  for (const key of 'b!c') { type(key); await sleep(20); }
  await sleep(400);
  select.value = 'all';
  type('d');
  controller.abort();
  type('e');
  area.value = 'y';
  console.log(area.value, area.textContent, select.options[1].text, select.options.length);
})();
