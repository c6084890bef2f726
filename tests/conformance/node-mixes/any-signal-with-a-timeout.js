// @runtime node node-esm
// AbortSignal.any follows whichever comes first, the user or the timeout.
function request(name, ms, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(resolve, ms, name + ' answered');
    signal.addEventListener('abort', () => { clearTimeout(timer); reject(signal.reason); }, { once: true });
  });
}
const user = new AbortController();
const limited = (ms) => AbortSignal.any([user.signal, AbortSignal.timeout(ms)]);
user.signal.onabort = () => console.log('user gave up');
const requests = [request('a', 40, limited(600)), request('b', 600, limited(120)), request('c', 600, limited(500)), request('d', 1, AbortSignal.abort('early'))];
requests.forEach((each, i) => each.then(console.log, (reason) => console.log(i, reason.message ?? reason)));
Promise.allSettled(requests).then((results) => console.log(results.map((result) => result.status).join()));
setTimeout(() => { user.abort(); process.nextTick(() => console.log('tick')); }, 220);
