// @runtime browser
// @level brutal
function count(n) {
  if (n === 0) return;
  setTimeout(() => {
    if (n <= 3) console.log('T' + n);
    count(n - 1);
  }, 0);
  scheduler.postTask(() => {
    if (n <= 3) console.log('P' + n);
  });
}
count(8);
// Output:
// T3
// P3
// P2
// T2
// P1
// T1
