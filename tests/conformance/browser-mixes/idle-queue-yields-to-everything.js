// @runtime browser
// Idle callbacks wait even for background tasks, and their continuations are background ones.
requestIdleCallback(async (deadline) => {
  console.log('idle 1', deadline.didTimeout);
  scheduler.postTask(() => console.log('background from idle'), { priority: 'background' });
  setTimeout(() => console.log('timeout from idle'));
  await scheduler.yield();
  console.log('idle 1 resumes');
});
const doomed = requestIdleCallback(() => console.log('never'), { timeout: 300 });
requestIdleCallback(() => { console.log('idle 2'); requestIdleCallback(() => console.log('idle 3')); });
scheduler.postTask(() => { console.log('background'); cancelIdleCallback(doomed); }, { priority: 'background' });
onmessage = ({ data }) => { console.log('message', data); if (data < 3) postMessage(data + 1); };
postMessage(1);
setTimeout(() => console.log('done', doomed), 600);
