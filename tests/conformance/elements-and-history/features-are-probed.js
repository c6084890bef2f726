// @runtime browser
console.log(typeof IntersectionObserver, typeof Intl, typeof crypto, typeof Nothing, !!window.indexedDB);
console.log('serviceWorker' in navigator, navigator.clipboard !== undefined, typeof document.body.animate);
for (const type of ['transitionend', 'animationend', 'toggle', 'selectionchange']) document.addEventListener(type, () => console.log(type));
document.body.innerHTML = trustedTypes.createPolicy('own', { createHTML: (text) => text + '!' }).createHTML('<p>tea</p>');
console.log(document.body.textContent, document.body.namespaceURI, document.body.contentEditable);
document.body.onclick = (e) => console.log(e.fromElement, e.toElement === document.body, e.pageX, e.movementX);
document.body.click();
document.body.dispatchEvent(new MouseEvent('click', { clientX: 3 }));
