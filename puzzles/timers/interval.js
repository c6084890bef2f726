// @runtime browser node node-esm node10
// @level easy
let laps = 0;
const id = setInterval(() => {
  if (++laps === 3) clearInterval(id);
  console.log('lap', laps);
}, 100);
setTimeout(() => console.log('whistle'), 150);
// Output:
// lap 1
// whistle
// lap 2
// lap 3
