// @runtime browser
const root = document.createElement('div');
root.innerHTML = '<section><p>one</p></section><hr>';
const section = root.firstChild, p = section.firstChild;
const names = (nodes) => [...nodes].map((node) => node.nodeName).join('+') || '-';
new MutationObserver((records) => {
  for (const r of records) console.log(r.type, r.target.nodeName, names(r.addedNodes), names(r.removedNodes), r.oldValue);
  console.log('delivered');
}).observe(root, { childList: true, subtree: true, characterDataOldValue: true });
(async () => {
  section.remove();
  p.firstChild.nodeValue = 'two';
  await null;
  p.firstChild.nodeValue = 'three';
  await null;
  const fragment = document.createDocumentFragment();
  fragment.append('text', section, document.createComment('note'));
  root.prepend(fragment);
  root.appendChild(section);
  p.outerHTML = '<i>x</i><b>y</b>';
  section.insertAdjacentHTML('afterbegin', '<u>z</u>');
  root.replaceChild(section.lastChild, root.firstChild);
  await null;
  console.log(root.innerHTML, fragment.childNodes.length);
})();
