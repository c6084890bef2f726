// @runtime browser
customElements.define('tea-cup', class extends HTMLElement {
  static observedAttributes = ['size', 'full'];
  attributeChangedCallback(name, was, now) { console.log(this.id, name, now); }
  connectedCallback() {
    console.log('in', this.id);
    this.setAttribute('full', 'yes');
    Promise.resolve().then(() => console.log('job', this.id));
    if (this.id === 'a') document.getElementById('b').setAttribute('size', 'late');
    console.log('out', this.id);
  }
});
new MutationObserver(() => console.log('observer')).observe(document.body, { childList: true });
document.body.innerHTML = '<tea-cup id="a"></tea-cup><tea-cup id="b" size="1"></tea-cup>';
console.log('end');
