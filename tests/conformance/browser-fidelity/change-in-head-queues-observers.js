// @runtime browser
const t = document.createTextNode('');
new MutationObserver(() => console.log('mo')).observe(t, {characterData: true});
const go = (name, f) => new Promise(r => setTimeout(() => { console.log(name); f(); Promise.resolve().then(() => console.log('p')); t.data += 'x'; r(); }, 30));
(async () => {
for (const n of ['style','meta','div','title','script', 'link', 'style']) await go(n, () => document.head.appendChild(document.createElement(n)));
await go('text', () => document.head.append('x'));
await go('remove', () => document.head.firstChild.remove());
await go('attr', () => document.head.firstChild.setAttribute('a','b'));
await go('body', () => document.body.append(document.createElement('style')));
await go('title', () => document.title = 'x');
})();
