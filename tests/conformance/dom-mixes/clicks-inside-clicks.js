// @runtime browser
document.body.innerHTML = '<div id="menu"><button id="open">open</button><button id="shut">shut</button></div>';
const opener = document.getElementById('open');
let depth = 0, rounds = 0;
const log = (text) => console.log('  '.repeat(depth) + text);
opener.onclick = () => {
  log('open');
  depth++; opener.click(); shut.click(); depth--;
  if (++rounds < 3) Promise.resolve().then(() => { log('again'); opener.click(); });
};
shut.onclick = (event) => {
  log('shut');
  opener.click();
  if (rounds === 1) event.stopPropagation();
  setTimeout(() => log(`timer ${rounds}`));
};
menu.addEventListener('click', (event) => log(`menu capture ${event.target.id}`), { capture: true, once: true });
menu.addEventListener('click', { handleEvent(event) { log(`menu ${event.target.id}`); } });
opener.click();
shut.dispatchEvent(new MouseEvent('click'));
log('end');
