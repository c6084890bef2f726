// @runtime browser
// Queued tasks follow their signal's priority unless they have one of their own.
const controller = new TaskController({ priority: 'background' });
const { signal } = controller;
const post = (name, options) => scheduler.postTask(() => console.log(name), options);
signal.onprioritychange = (event) => console.log('change', event.previousPriority, '->', signal.priority);
post('follows 1', { signal });
post('fixed background', { signal, priority: 'background' });
post('visible 1');
scheduler.postTask(() => {
  console.log('promoter');
  post('blocking', { priority: 'user-blocking' });
  controller.setPriority('user-blocking');
  controller.setPriority('user-blocking');
  console.log('promoted');
});
post('follows 2', { signal });
setTimeout(() => {
  console.log('timeout');
  post('follows 3', { signal });
  post('visible 3');
  controller.setPriority('background');
});
post('visible 2');
setTimeout(() => console.log('done'), 200);
