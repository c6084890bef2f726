// @runtime browser
// How many microtasks it takes for a task's result to reach its promise.
function ticks(name) {
  let chain = Promise.resolve();
  for (let i = 1; i <= 4; i++) chain = chain.then(() => console.log(name, 'tick', i));
}
scheduler.postTask(() => { ticks('plain'); return 1; }).then(() => console.log('plain settled'));
scheduler.postTask(async () => { ticks('async'); return 1; }).then(() => console.log('async settled'));
scheduler.postTask(() => { ticks('throws'); throw new Error('x'); }).catch(() => console.log('throws settled'));
scheduler.postTask(() => { throw new Error('nobody listens'); }, { priority: 'user-blocking' });
onunhandledrejection = (event) => { event.preventDefault(); console.log('unhandled', event.reason.message); };
scheduler.postTask(() => console.log('background'), { priority: 'background' });
scheduler.postTask(() => {}, { priority: 'urgent' }).catch((error) => console.log(error.name));
setTimeout(() => console.log('done'), 200);
