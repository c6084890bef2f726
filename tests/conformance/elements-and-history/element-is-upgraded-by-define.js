// @runtime browser
class Cup extends HTMLElement {
  static observedAttributes = ['size'];
  constructor() { super(); console.log('made', this.id, this.isConnected); }
  attributeChangedCallback(name, was, now) { console.log(this.id, name, was, now); }
  connectedCallback() { console.log('connected', this.id, this.children.length); }
  disconnectedCallback() { console.log('disconnected', this.id, this.isConnected); }
}
document.body.innerHTML = '<tea-cup id="a" size="1"><tea-cup id="b"></tea-cup></tea-cup>';
const loose = document.createElement('tea-cup');
loose.id = 'loose';
customElements.whenDefined('tea-cup').then((found) => console.log('defined', found === Cup));
Promise.resolve().then(() => console.log('job'));
customElements.define('tea-cup', Cup);
console.log('after define', loose instanceof Cup, customElements.get('tea-cup') === Cup, customElements.getName(Cup));
document.body.append(loose);
console.log('end');
