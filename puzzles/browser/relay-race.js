// @runtime firefox
// @level brutal
let lap = 0;
onmessage = ({ data }) => {
  if (data > lap) console.log('the message wins lap', data);
};
function run() {
  setTimeout(() => {
    if (++lap < 5) run();
  }, 0);
  postMessage(lap + 1, '*');
}
run();
// Output:
// the message wins lap 5
