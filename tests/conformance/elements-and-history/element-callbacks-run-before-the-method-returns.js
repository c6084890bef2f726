// @runtime browser
class Cup extends HTMLElement {
  static observedAttributes = ['size'];
  constructor() { super(); console.log('made', this.id, this.isConnected); }
  attributeChangedCallback(name, was, now) { console.log(this.id, name, was, now); }
  connectedCallback() { console.log('connected', this.id, this.children.length); }
  disconnectedCallback() { console.log('disconnected', this.id, this.isConnected); }
}
customElements.define('tea-cup', Cup);
const a = document.createElement('tea-cup'), b = new Cup();
a.id = 'a'; b.id = 'b';
a.setAttribute('size', '1'); a.setAttribute('size', '1'); a.removeAttribute('size');
a.append(b);
document.body.append(a);
console.log('move');
document.head.append(a);
console.log('clone');
b.setAttribute('size', '2');
const copy = a.cloneNode(true);
console.log('replace', copy instanceof Cup, b.localName);
document.head.innerHTML = '<tea-cup id="c" size="3"></tea-cup>';
console.log('loose');
document.createElement('div').innerHTML = '<tea-cup id="d" size="4"></tea-cup>';
console.log('template');
const template = document.createElement('template');
template.innerHTML = '<tea-cup id="e"></tea-cup>';
const inert = template.content.cloneNode(true);
console.log('import');
document.importNode(template.content, true);
console.log('insert');
document.body.append(inert);
