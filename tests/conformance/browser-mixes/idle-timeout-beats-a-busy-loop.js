// @runtime browser
// An idle callback whose timeout passes becomes an ordinary task.
const block = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  requestIdleCallback((deadline) => console.log('patient', deadline.didTimeout));
  requestIdleCallback((deadline) => console.log('urgent', deadline.didTimeout, deadline.timeRemaining()), { timeout: 240 });
  let round = 0;
  onmessage = () => {
    console.log('round', ++round);
    block(160);
    if (round < 4) postMessage(0);
  };
  postMessage(0);
}, 50);
setTimeout(() => console.log('done'), 1200);
