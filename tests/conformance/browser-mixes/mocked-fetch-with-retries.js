// @runtime browser
// A stand-in for fetch answers with responses that the puzzle makes itself.
const replies = [
  () => Promise.reject(new TypeError('offline')),
  async () => new Response('busy', { status: 503, statusText: 'Later', headers: { 'Retry-After': 1 } }),
  async () => new Response('{oops'),
  async () => Response.json({ dish: 'soup' }, { headers: [['X-Tag', 'a'], ['x-tag', 'b']] }),
];
window.fetch = () => replies.shift()();
async function load(attempt = 1) {
  try {
    const response = await fetch('/menu');
    console.log(attempt, response.ok, response.status, response.statusText, [...response.headers].join(' | '));
    setTimeout(() => console.log(attempt, 'timeout before the body'));
    const body = response.ok ? response.json() : response.text().then((text) => Promise.reject(new Error(text)));
    setTimeout(() => console.log(attempt, 'timeout after the body'));
    return await body;
  } catch (error) {
    console.log(attempt, 'failed', error.name);
    await new Promise((resolve) => setTimeout(resolve, 60));
    return load(attempt + 1);
  }
}
load().then((menu) => console.log(menu.dish));
setTimeout(() => console.log('done'), 600);
