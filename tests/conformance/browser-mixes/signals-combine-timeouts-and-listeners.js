// @runtime browser
// Combined signals cancel a sleep, a listener and a posted task.
const sleep = (ms, signal) => new Promise((resolve, reject) => {
  const id = setTimeout(resolve, ms);
  signal.addEventListener('abort', () => { clearTimeout(id); reject(signal.reason); }, { once: true });
});
const user = new AbortController();
const signal = AbortSignal.any([user.signal, AbortSignal.timeout(250)]);
addEventListener('message', ({ data }) => console.log('heard', data), { signal });
signal.addEventListener('abort', () => queueMicrotask(() => console.log('microtask after abort')));
signal.onabort = () => { console.log('onabort', signal.reason.name, user.signal.aborted); postMessage('too late'); };
scheduler.postTask(() => console.log('never'), { signal, delay: 400 }).catch((error) => console.log('task', error.name));
(async () => {
  try {
    for (let beat = 1; ; beat++) { postMessage(beat); await sleep(100, signal); }
  } catch (error) {
    console.log('loop', error.message);
  }
})();
setTimeout(() => console.log('done'), 550);
