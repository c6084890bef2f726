// @runtime browser
// Aborting rejects the pending yield and the tasks that have not started.
const controller = new TaskController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('abort event', signal.reason));
scheduler.postTask(async () => {
  try {
    for (let chunk = 1; ; chunk++) {
      console.log('chunk', chunk);
      if (chunk === 3) scheduler.postTask(() => { controller.abort('enough'); console.log('aborted'); }, { priority: 'user-blocking' });
      await scheduler.yield();
    }
  } finally {
    console.log('cleanup');
  }
}, { signal }).catch((reason) => console.log('worker', reason));
scheduler.postTask(() => console.log('never'), { signal }).catch((reason) => console.log('queued', reason));
scheduler.postTask(() => console.log('never'), { signal, delay: 100 }).catch((reason) => console.log('delayed', reason));
setTimeout(() => {
  console.log('timeout');
  scheduler.postTask(() => {}, { signal }).catch((reason) => console.log('late', reason));
  Promise.resolve().then(() => console.log('microtask'));
});
const own = new AbortController();
scheduler.postTask(() => { own.abort('self'); return 'value'; }, { signal: own.signal }).then(console.log, (reason) => console.log('own', reason));
setTimeout(() => console.log('done'), 250);
