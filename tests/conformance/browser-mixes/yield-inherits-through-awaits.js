// @runtime browser
// A continuation keeps its task's priority across a timer, and follows its signal.
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function job(name, wait) {
  console.log(name, 'starts');
  await sleep(wait);
  setTimeout(() => console.log(name, 'rival timeout'));
  scheduler.postTask(() => console.log(name, 'rival blocking'), { priority: 'user-blocking' });
  await scheduler.yield();
  console.log(name, 'resumes');
}
scheduler.postTask(() => job('background', 60), { priority: 'background' });
scheduler.postTask(() => job('blocking', 160), { priority: 'user-blocking' });
scheduler.postTask(() => job('visible', 260));
scheduler.postTask(() => setTimeout(() => job('timer', 0), 360), { priority: 'background' });
setTimeout(() => console.log('done'), 520);
