// @runtime browser
addEventListener('error', (event) => { console.log('reported', event.error.message); event.preventDefault(); });
const attempt = (steps) => { try { steps(); } catch (error) { console.log(error.name, error.message); } };
class Cup extends HTMLElement { connectedCallback() { throw new Error('spilt'); } }
attempt(() => new Cup());
attempt(() => new HTMLElement());
attempt(() => customElements.define('cup', Cup));
attempt(() => customElements.define('tea-cup', {}));
customElements.define('tea-cup', Cup);
attempt(() => customElements.define('tea-cup', class extends HTMLElement {}));
attempt(() => customElements.define('tea-pot', Cup));
attempt(() => document.body.append(new Cup()));
customElements.whenDefined('cup').catch((error) => console.log(error.name, error.message));
customElements.define('tea-bag', class extends HTMLElement { constructor() { super(); throw new Error('torn'); } connectedCallback() { console.log('never'); } });
document.body.innerHTML = '<tea-bag></tea-bag>';
console.log('end');
