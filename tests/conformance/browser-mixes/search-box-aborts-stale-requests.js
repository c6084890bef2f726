// @runtime browser
// Each keystroke aborts the request before it, and only the last one is read.
let controller;
const waiting = setInterval(() => {}, 50);
async function search(text) {
  controller?.abort(text === 'tea' ? new Error('superseded') : undefined);
  controller = new AbortController();
  try {
    const response = await fetch(`/search?q=${text}`, { signal: controller.signal });
    console.log(text, response.status, response.bodyUsed);
    const copy = response.clone();
    await response.json();
    console.log(text, 'parsed', response.bodyUsed, copy.bodyUsed);
    await response.text();
  } catch (error) {
    console.log(text, error.name, error.message);
  } finally {
    console.log(text, 'finally');
  }
}
search('t');
search('te');
Promise.resolve().then(() => search('tea')).then(() => { console.log('done'); clearInterval(waiting); });
setTimeout(() => console.log('timeout'));
fetch('/never', { signal: AbortSignal.abort('already') }).catch((reason) => console.log(reason));
console.log('sync');
