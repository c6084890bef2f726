// @runtime browser
const attempt = async (name, steps) => {
  try { await steps(); console.log(name, 'ok'); } catch (error) { console.log(name, error.name, error.message); }
};
const parent = document.createElement('div'), child = parent.appendChild(document.createElement('p'));
attempt('cycle', () => child.append(parent));
attempt('string', async () => parent.appendChild('<b>'));
attempt('stranger', () => child.removeChild(parent));
attempt('selector', () => parent.querySelector('#1st'));
attempt('token', () => parent.classList.toggle('two words'));
attempt('options', () => new MutationObserver(() => {}).observe(parent, { subtree: true }));
attempt('missing', () => document.querySelector('.none').click());
attempt('unbound', () => { const { querySelector } = document; querySelector('p'); });
attempt('move', () => parent.insertBefore(child, child));
attempt('document', () => document.appendChild(parent));
attempt('table', () => { parent.innerHTML = '<table><td>1<td a=">">2&nbsp;</table><p>x<p>y'; console.log(parent.innerHTML); });
console.log(`${parent}`, parent instanceof HTMLElement, child.parentNode);
