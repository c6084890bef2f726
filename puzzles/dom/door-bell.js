// @runtime browser
// @level medium
customElements.define('door-bell', class extends HTMLElement {
  static observedAttributes = ['tone'];
  attributeChangedCallback(name, was, now) { console.log('tone', now); }
  connectedCallback() { console.log('fitted'); }
});
Promise.resolve().then(() => console.log('job'));
document.body.innerHTML = '<door-bell tone="ding"></door-bell>';
console.log('done');
// Output:
// tone ding
// fitted
// done
// job
