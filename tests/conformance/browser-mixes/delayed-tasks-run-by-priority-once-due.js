// @runtime browser
// After a long block, everything that is due is picked by priority first.
const post = (name, delay, priority) => scheduler.postTask(() => console.log(name), { delay, priority });
setTimeout(() => {
  post('background 10', 10, 'background');
  post('visible 20', 20, 'user-visible');
  setTimeout(() => console.log('timeout 15'), 15);
  post('blocking 25', 25, 'user-blocking');
  post('background 0', 0, 'background');
  post('blocking 300', 300, 'user-blocking');
  setTimeout(() => console.log('timeout 0'));
  const end = performance.now() + 70;
  while (performance.now() < end);
  console.log('unblocked');
}, 50);
setTimeout(() => console.log('done'), 500);
