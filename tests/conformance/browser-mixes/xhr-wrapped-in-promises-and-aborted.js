// @runtime browser
// One request is aborted at once, one from its own listener, and one is reused.
const waiting = setInterval(() => {}, 50);
function request(name, during) {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    for (const type of ['readystatechange', 'loadstart', 'abort', 'load', 'loadend']) {
      xhr.addEventListener(type, () => console.log(name, type, xhr.readyState, xhr.status));
    }
    xhr.onloadend = () => resolve(xhr);
    xhr.open('GET', '/menu.json');
    xhr.setRequestHeader('Accept', 'application/json');
    xhr.send();
    during?.(xhr);
  });
}
(async () => {
  console.log('state', (await request('sudden', (xhr) => xhr.abort())).readyState);
  const late = await request('late', (xhr) => { xhr.onreadystatechange = () => xhr.readyState === 2 && xhr.abort(); });
  console.log('state', late.readyState);
  const whole = await request('whole');
  console.log('state', whole.readyState === XMLHttpRequest.DONE);
  try { whole.send(); } catch (error) { console.log(error.name); }
  whole.open('GET', '/again.json');
  clearInterval(waiting);
})();
