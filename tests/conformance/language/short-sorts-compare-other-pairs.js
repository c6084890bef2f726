// @runtime node node26 browser
// Node 26 looks for a sorted run only from 8 items on, and Chromium from 16.
for (const length of [5, 7, 8, 15, 16]) {
  const pairs = [];
  Array.from({ length }, (_, index) => index).sort((a, b) => (pairs.push(`${a}${b}`), a - b));
  console.log(pairs.join(' '));
}
